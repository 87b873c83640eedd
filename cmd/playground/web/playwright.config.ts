import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { defineConfig } from "@playwright/test";

/** Returns the first of some programs that is on the PATH. */
function installed(...names: string[]) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find((path) => existsSync(path));
}

const firefox = installed("firefox-esr", "firefox");

export default defineConfig({
  testDir: "test",
  globalSetup: "./test/build.ts",
  timeout: 120_000,
  expect: { timeout: 30_000 },
  workers: 2,
  fullyParallel: true,
  reporter: "list",
  use: { viewport: { width: 1280, height: 720 }, actionTimeout: 30_000 },
  projects: [
    {
      name: "chromium",
      use: { launchOptions: { executablePath: installed("chromium", "chromium-browser", "google-chrome") } },
    },
    // An ordinary Firefox is driven by WebDriver BiDi, which cannot do all that the other tests need.
    ...(firefox
      ? [
          {
            name: "firefox",
            grep: /@firefox/,
            use: {
              browserName: "firefox" as const,
              channel: "moz-firefox",
              launchOptions: { executablePath: firefox },
            },
          },
        ]
      : []),
  ],
});
