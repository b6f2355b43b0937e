// The one write to a table that has not reached the server yet. It outlives a reload.

/* exported outbox */

/**
 * @typedef {object} Unsent
 * @property {string} path Where it is posted.
 * @property {string} body The form, with its id and revision, so that sending it twice is safe.
 * @property {string} says The write as the player saw it.
 */

const outbox = (() => {
  const PREFIX = "stregen.unsent.1:";

  /** Stands in where the browser blocks storage. @type {Map<string, Unsent>} */
  const memory = new Map();

  return {
    /**
     * @param {string} home The table's path.
     * @returns {Unsent | null}
     */
    get(home) {
      try {
        return memory.get(home) ?? JSON.parse(localStorage.getItem(PREFIX + home) ?? "null");
      } catch {
        return null;
      }
    },

    /**
     * @param {string} home
     * @param {Unsent} unsent
     */
    keep(home, unsent) {
      try {
        localStorage.setItem(PREFIX + home, JSON.stringify(unsent));
      } catch {
        memory.set(home, unsent);
      }
    },

    /** @param {string} home */
    clear(home) {
      memory.delete(home);
      try {
        localStorage.removeItem(PREFIX + home);
      } catch {
        // Nothing was stored there.
      }
    },
  };
})();
