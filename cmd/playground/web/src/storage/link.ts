import { fromBase64, toBase64 } from "../bytes.ts";
import { decodeWork, encodeWork, NewerFormat, scriptName, type Work } from "../work.ts";

/** The most characters in a link's fragment, and the most bytes that they may unpack to. */
const [maxLength, maxBytes] = [32_000, 1 << 20];

/** A work, and a step of its run. */
export interface Link {
  work: Work;
  step: number;
}

const tooLarge = (what: string) =>
  new Error(
    `${what} too large: a link holds at most ${maxLength.toLocaleString("en")} characters. ` +
      `Send the script and the maze as files.`,
  );

/** Returns the address of a link. All of it is in the fragment, which no server sees. */
export async function writeLink({ work: { name, source, board, breakpoints }, step }: Link) {
  const text = new Blob([encodeWork({ name, source, board, breakpoints })]);
  const packed = await new Response(text.stream().pipeThrough(new CompressionStream("deflate"))).arrayBuffer();
  const data = toBase64(new Uint8Array(packed)).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  const fragment = `#step=${step}&work=${data}`;
  if (fragment.length > maxLength || text.size > maxBytes) throw tooLarge("This script and its maze are");
  return new URL(fragment, location.href).href;
}

/** Reads a fragment. Its error is a message for the user. */
export async function readLink(fragment: string): Promise<Link> {
  if (fragment.length > maxLength) throw tooLarge("This link is");
  const fields = new URLSearchParams(fragment.slice(1));
  try {
    const packed = fromBase64((fields.get("work") ?? "").replaceAll("-", "+").replaceAll("_", "/"));
    const unpacked = new Blob([packed]).stream().pipeThrough(new DecompressionStream("deflate"));
    const text = await new Response(unpacked).blob(); // deflate packs no tighter than about 1,000 to 1
    if (text.size > maxBytes) throw new RangeError();
    const { name, source, board, breakpoints } = decodeWork(await text.text());
    return { work: { name: scriptName(name), source, board, breakpoints }, step: Number(fields.get("step")) || 0 };
  } catch (error) {
    if (error instanceof RangeError) throw tooLarge("This link is");
    const cause =
      error instanceof NewerFormat
        ? "was made by a newer playground. Reload this page, and try again"
        : "is broken, or was cut short. Ask for it again";
    throw new Error(`This link ${cause}.`, { cause: error });
  }
}
