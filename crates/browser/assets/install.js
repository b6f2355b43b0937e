// On a host: offers the site for the home screen, and keeps the copy that starts with no network.

/* global evenings */

(async () => {
  const hosted = document.getElementById("hosted");
  if (!location.protocol.startsWith("http") || !(hosted instanceof HTMLTemplateElement)) return;
  document.head.append(hosted.content);

  const workers = navigator.serviceWorker;
  let inCharge = workers.controller;
  let outdated = false;
  const markKept = () => document.documentElement.toggleAttribute("data-kept", workers.controller !== null);
  workers.addEventListener("controllerchange", () => {
    outdated ||= inCharge !== null;
    inCharge = workers.controller;
    markKept();
  });

  markKept();
  const copy = await workers.register("sw.js");

  /** At the card table the address and the storage hold all that is on the page, but for typing. */
  const mayReload = () =>
    document.querySelector("#page.pad") !== null &&
    [...document.querySelectorAll("input")].every((input) => input.type === "hidden" || input.value === "");

  // A home-screen app may stay open for weeks. It looks for a new version whenever it is taken up,
  // and moves to it when it is put down.
  document.addEventListener("visibilitychange", async () => {
    if (!document.hidden) await copy.update().catch(() => {});
    else if (outdated && mayReload() && !(await evenings.blocked)) location.reload();
  });
})().catch(() => {
  // Plain http, blocked storage or a page that is hosted alone: all works, but needs its host to start.
});
