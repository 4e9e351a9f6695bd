// Keeps the database file in IndexedDB.
//
// Each piece of work runs inside one transaction, which loads the file if another tab has changed it and stores it if
// the work has. Transactions take turns across tabs, so none overwrites another, even over plain HTTP with no locks.

const STORE = "saves";
const COPY_BEFORE_UPGRADE = /-version-\d+\.db$/; // the game leaves one beside the database

export class DatabaseStorage {
  #files;
  #path;
  #report;
  /** @type {IDBDatabase | null} */
  #database = null;
  #version = 0; // identifies the stored file that this tab last loaded or saved
  #savedCommitCount = ""; // SQLite's, at that moment
  #isFailing = false;

  /**
   * @param {any} files Emscripten's file system
   * @param {string} path
   * @param {(isFailing: boolean) => void} report called when saving starts to fail, and when it has caught up
   */
  constructor(files, path, report) {
    this.#files = files;
    this.#path = path;
    this.#report = report;
  }

  /**
   * Runs `work`, and resolves once its changes are stored. If storing fails, they stay in memory until the next call.
   * @template T
   * @param {() => T} work
   * @returns {Promise<T>}
   */
  async withDatabase(work) {
    /** @type {Promise<T> | undefined} */
    let outcome;
    const run = () => {
      outcome ??= new Promise((resolve) => resolve(work()));
    };
    try {
      this.#database ??= await open();
      await this.#transact(this.#database, run);
      this.#setFailing(false);
    } catch {
      this.#database?.close();
      this.#database = null;
      this.#setFailing(true);
      run();
    }
    return /** @type {Promise<T>} */ (outcome);
  }

  /** @param {boolean} isFailing */
  #setFailing(isFailing) {
    if (isFailing !== this.#isFailing) this.#report(isFailing);
    this.#isFailing = isFailing;
  }

  /**
   * @param {IDBDatabase} database
   * @param {() => void} run
   */
  async #transact(database, run) {
    const transaction = database.transaction(STORE, "readwrite", { durability: "strict" });
    const ended = new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
    ended.catch(() => {}); // a request fails first, and reports it
    const store = transaction.objectStore(STORE);
    const version = (await resultOf(store.get("version"))) ?? 0;
    if (version === 0) {
      this.#savedCommitCount = ""; // the browser's storage was cleared, so store the file even if it has not changed
    } else if (version !== this.#version) {
      this.#files.writeFile(this.#path, await resultOf(store.get("file")));
      this.#savedCommitCount = this.#readCommitCount();
    }
    this.#version = version;
    run();
    const commitCount = this.#readCommitCount();
    if (commitCount === this.#savedCommitCount) return;
    const newVersion = Math.random() + 1; // never the same twice, even after the storage is cleared
    store.put(this.#files.readFile(this.#path), "file");
    store.put(newVersion, "version");
    const copies = this.#files.readdir("/").filter((/** @type {string} */ name) => COPY_BEFORE_UPGRADE.test(name));
    for (const name of copies) store.put(this.#files.readFile(`/${name}`), name);
    await ended;
    for (const name of copies) this.#files.unlink(`/${name}`);
    [this.#version, this.#savedCommitCount] = [newVersion, commitCount];
  }

  /** SQLite counts its commits in these four bytes. */
  #readCommitCount() {
    if (!this.#files.analyzePath(this.#path).exists) return "";
    const stream = this.#files.open(this.#path, "r");
    const counter = new Uint8Array(4);
    this.#files.read(stream, counter, 0, 4, 24);
    this.#files.close(stream);
    return counter.join();
  }
}

function open() {
  const request = indexedDB.open("letruc");
  request.onupgradeneeded = () => request.result.createObjectStore(STORE);
  return resultOf(request);
}

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}
