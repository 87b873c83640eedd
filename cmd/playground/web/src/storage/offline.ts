import { notify } from "../notice.ts";

/**
 * Has the site kept for use offline, and picks up a new version: at once if it
 * was waiting when the page loaded, and otherwise when the user says.
 */
export async function keepOffline(mayReload: () => boolean) {
  if (!("serviceWorker" in navigator)) return; // as on a host without HTTPS
  const workers = navigator.serviceWorker;
  let controlled = workers.controller !== null;
  workers.addEventListener("controllerchange", () => {
    if (controlled && mayReload()) location.reload();
    controlled = true;
  });
  const registration = await workers.register("service.js");
  const update = () => registration.waiting?.postMessage("take over");
  const offer = () => {
    const arriving = registration.installing;
    arriving?.addEventListener("statechange", () => {
      // On a first visit, the worker may be in control before this event arrives.
      const replacesAnother = workers.controller !== null && workers.controller !== arriving;
      if (arriving.state === "installed" && replacesAnother)
        notify("A new version of the playground is ready.", { label: "Use it", act: update });
    });
  };
  update();
  offer();
  registration.addEventListener("updatefound", offer);
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) registration.update().catch(() => {}); // it fails offline, and is tried again
  });
}
