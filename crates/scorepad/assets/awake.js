// Keeps the screen on at a page marked [data-rubber-open], once that is switched on.

(() => {
  const SETTING = "stregen.awake";
  // Only a secure context has it.
  if (!navigator.wakeLock) return;

  let wanted = false;
  /** @type {Promise<WakeLockSentinel | null> | null} */
  let lock = null;
  try {
    wanted = localStorage.getItem(SETTING) === "yes";
  } catch {
    // Where storage is blocked, the switch lasts as long as the page.
  }

  function update() {
    const box = document.querySelector("[data-awake]");
    if (box instanceof HTMLInputElement) box.checked = wanted;
    box?.closest("label")?.removeAttribute("hidden");

    if (wanted && !document.hidden && document.querySelector("[data-rubber-open]")) {
      // A phone that is saving its battery may refuse.
      lock ??= navigator.wakeLock.request("screen").catch(() => null);
    } else {
      void lock?.then((held) => held?.release());
      lock = null;
    }
  }

  document.addEventListener("change", ({ target }) => {
    if (!(target instanceof HTMLInputElement && target.matches("[data-awake]"))) return;
    wanted = target.checked;
    try {
      localStorage.setItem(SETTING, wanted ? "yes" : "no");
    } catch {
      // As above.
    }
    update();
  });
  document.addEventListener("visibilitychange", update);
  new MutationObserver(update).observe(document.body, { childList: true });
  update();
})();
