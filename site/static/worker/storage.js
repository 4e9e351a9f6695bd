// Keeps the database file in IndexedDB.
//
// Each piece of work runs inside one transaction, which loads the file if another tab has changed it and stores it if
// the work has. Transactions take turns across tabs, so none overwrites another, even over plain HTTP with no locks.
// Changes that could not be stored stay in memory, and are merged with whatever another tab has stored meanwhile.

const STORE = "saves";
const UNSAVED = "/unsaved.db";
const REFUSALS = ["QuotaExceededError", "SecurityError"]; // storage is full, or blocked
const COPY_BEFORE_UPGRADE = /-version-\d+\.db$/; // the game leaves one beside the database

export class DatabaseStorage {
  #files;
  #path;
  #merge;
  #report;
  /** @type {IDBDatabase | null} */
  #database = null;
  #version = 0; // identifies the stored file that this tab last loaded or saved
  #savedCommitCount = ""; // SQLite's, at that moment
  #failure = "";

  /**
   * @param {any} files Emscripten's file system
   * @param {string} path
   * @param {(path: string) => void} merge adds all that another database file holds to this one
   * @param {(cause: string) => void} report called when saving starts to fail, and with "" when it has caught up
   */
  constructor(files, path, merge, report) {
    this.#files = files;
    this.#path = path;
    this.#merge = merge;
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
    let failure = await this.#attempt(run);
    // Safari drops the connection of a page in the background, and a new one is the cure.
    if (failure && !this.#failure) failure = await this.#attempt(run);
    if (failure !== this.#failure) this.#report(failure);
    this.#failure = failure;
    run();
    return /** @type {Promise<T>} */ (outcome);
  }

  /**
   * @param {() => void} run
   * @returns {Promise<"refused" | "broken" | "">} why it failed, if it did
   */
  async #attempt(run) {
    try {
      this.#database ??= await open();
      await this.#transact(this.#database, run);
      return "";
    } catch (error) {
      this.#database?.close();
      this.#database = null;
      return error instanceof DOMException && REFUSALS.includes(error.name) ? "refused" : "broken";
    }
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
      this.#load(await resultOf(store.get("file")));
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

  /** @param {Uint8Array} stored takes the place of this tab's file, and gains whatever that had not saved */
  #load(stored) {
    const hasUnsaved = this.#readCommitCount() !== this.#savedCommitCount;
    if (hasUnsaved) this.#files.rename(this.#path, UNSAVED);
    try {
      this.#files.writeFile(this.#path, stored);
      const commitCount = this.#readCommitCount();
      if (hasUnsaved) this.#merge(UNSAVED);
      this.#savedCommitCount = commitCount;
    } catch (error) {
      if (hasUnsaved) this.#files.rename(UNSAVED, this.#path);
      throw error;
    }
    if (hasUnsaved) this.#files.unlink(UNSAVED);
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
