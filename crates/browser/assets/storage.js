// The evenings, in IndexedDB: one text under each table's key. Only Rust looks inside a text.

/* exported evenings */

/**
 * @typedef {"working" | "blocked" | "full" | "failing"} StorageState As in src/call.rs.
 *
 * @typedef {object} Outcome As in src/outcome.rs.
 * @property {Content} content
 * @property {{ key: string, text: string | null }[]} changes
 *
 * @typedef {{ is: "page", html: string } | { is: "redirect", path: string }
 *   | { is: "file", name: string, text: string }} Content
 *
 * @typedef {"read" | "write" | "recall"} Purpose To recall is to read what was written a moment ago.
 *
 * @typedef {(records: Map<string, string>, state: StorageState) => Outcome} Work
 */

const evenings = (() => {
  const DATABASE = "stregen";
  const STORE = "tables";
  const PATIENCE_MILLISECONDS = 10_000;

  /**
   * Each text as it was last seen, so that it can still be shown and exported if storage fails.
   * Where storage is blocked, this is all there is.
   * @type {Map<string, string>}
   */
  const seen = new Map();
  /** @type {IDBDatabase | null} */
  let database = null;
  const blocked = connect().then(() => false, () => true);

  /** @returns {Promise<IDBDatabase>} */
  function connect() {
    return new Promise((resolve, reject) => {
      // With no version named, this opens whatever a later release has made of the database.
      const request = indexedDB.open(DATABASE);
      request.onupgradeneeded = () => request.result.createObjectStore(STORE);
      request.onsuccess = () => {
        database = request.result;
        database.onversionchange = disconnect;
        resolve(database);
      };
      request.onerror = () => reject(request.error);
      setTimeout(reject, PATIENCE_MILLISECONDS);
    });
  }

  function disconnect() {
    database?.close();
    database = null;
  }

  /**
   * Reads, decides and writes in one transaction, which no other tab can come between.
   * @param {IDBDatabase} open
   * @param {string | undefined} key
   * @param {boolean} writes
   * @param {Work} work
   * @returns {Promise<Outcome>} It is settled when the changes are on disk.
   */
  function transact(open, key, writes, work) {
    return new Promise((resolve, reject) => {
      const transaction = open.transaction(STORE, writes ? "readwrite" : "readonly", { durability: "strict" });
      const store = transaction.objectStore(STORE);
      transaction.onabort = () => reject(transaction.error);
      read(store, key, (records) => {
        try {
          for (const stale of select(key).keys()) seen.delete(stale);
          for (const [name, value] of records) seen.set(name, asText(value));
          const outcome = work(select(key), "working");
          if (!writes) return resolve(outcome);
          for (const { key, text } of outcome.changes) {
            if (text === null) store.delete(key);
            else store.put(text, key);
          }
          transaction.oncomplete = () => resolve(outcome);
          // It would commit by itself, after one more trip to this thread.
          transaction.commit();
        } catch (error) {
          reject(error);
          transaction.abort();
        }
      });
    });
  }

  /**
   * Hands over what is stored under a key, or under every key, while the transaction can still write.
   * @param {IDBObjectStore} store
   * @param {string | undefined} key
   * @param {(records: [string, unknown][]) => void} receive
   */
  function read(store, key, receive) {
    if (key === undefined) {
      const [keys, values] = [store.getAllKeys(), store.getAll()];
      values.onsuccess = () => receive(keys.result.map((name, at) => [String(name), values.result[at]]));
    } else {
      // A tap waits for this, and one value comes sooner than a list of one.
      const value = store.get(key);
      value.onsuccess = () => receive(value.result === undefined ? [] : [[key, value.result]]);
    }
  }

  /** @param {unknown} value */
  const asText = (value) => (typeof value === "string" ? value : (JSON.stringify(value) ?? ""));

  /** @param {string | undefined} key */
  const select = (key) => new Map([...seen].filter(([name]) => key === undefined || name === key));

  /** @param {Outcome} outcome */
  function remember(outcome) {
    for (const { key, text } of outcome.changes) {
      if (text === null) seen.delete(key);
      else seen.set(key, text);
    }
    return outcome;
  }

  return {
    /** Whether evenings last only as long as this page. */
    blocked,

    /**
     * Does some work on one table's text, or on all, and stores its changes. If storage fails,
     * the work is done again and told so.
     * @param {string | undefined} key
     * @param {Purpose} purpose
     * @param {Work} work
     * @returns {Promise<Outcome>}
     */
    async use(key, purpose, work) {
      if (await blocked) return remember(work(select(key), "blocked"));
      if (purpose === "recall" && key !== undefined && seen.has(key)) return work(select(key), "working");
      const writes = purpose === "write";
      const attempt = async () => transact(database ?? (await connect()), key, writes, work);
      try {
        // A phone that has slept may have lost its connection, which a new one mends.
        return remember(await attempt().catch(() => (disconnect(), attempt())));
      } catch (error) {
        const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
        return work(select(key), isFull ? "full" : "failing");
      }
    },
  };
})();
