// The page's side of host/storage.h.
//
// Small files are in localStorage, because only that can be written in the last moment of a closing
// tab. It holds about 5 MB, so the library's copies of collections and lessons go to IndexedDB. A
// copy never changes, which makes it safe to read from memory and to write in the background.

const copiesFolder = "sokoscope/copies/";

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function answerTo(request) {
    return new Promise((resolve, reject) => {
        request.onsuccess = () => resolve(request.result);
        request.onerror = () => reject(request.error);
    });
}

/**
 * @param {string} database
 * @param {IDBObjectStoreParameters} [keys]
 * @returns {Promise<IDBObjectStore>} For one transaction.
 */
async function openFilesStore(database, keys) {
    const opening = indexedDB.open(database, 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore("files", keys);
    const connection = await answerTo(opening);
    const store = connection.transaction("files", "readwrite").objectStore("files");
    connection.close(); // It waits for the transaction.
    return store;
}

const openCopies = () => openFilesStore("sokoscope-copies");

/**
 * @param {unknown} error
 * @returns {string} For the user, after "Not saved: ".
 */
function storageTrouble(error) {
    const full = error instanceof DOMException && error.name === "QuotaExceededError";
    return (
        `${full ? "the browser's storage is full" : "the browser refuses storage"}. Your new work ` +
        'lasts only for this visit. "Export my data" keeps it in a file.'
    );
}

class PageStorage {
    /** @type {Map<string, string>} */
    #copies = new Map();
    // While small files cannot be written either, the program has told the user already.
    #isFailing = false;
    /** @type {(text: string) => void} */
    alarm = () => {};

    /** Fetches the copies that this tab does not have yet. It never fails. */
    async loadCopies() {
        try {
            // A tab that closed in mid-write has left these.
            for (const name of Object.keys(localStorage).filter((key) => key.startsWith(copiesFolder))) {
                if (!this.#copies.has(name)) {
                    this.#writeCopy(name, localStorage.getItem(name) ?? "");
                }
            }
            const store = await openCopies();
            const names = (await answerTo(store.getAllKeys())).map(String);
            const load = async (/** @type {string} */ name) => {
                this.#copies.set(name, this.#copies.get(name) ?? (await answerTo(store.get(name))));
            };
            await Promise.all(names.map(load));
        } catch {
            // The shelves whose copies are missing say so.
        }
    }

    /**
     * @param {string} name
     * @returns {string | null}
     */
    read(name) {
        try {
            return this.#copies.get(name) ?? localStorage.getItem(name);
        } catch {
            return null;
        }
    }

    /**
     * @param {string} name
     * @param {string} text
     * @returns {string} Why it failed, or nothing.
     */
    write(name, text) {
        if (name.startsWith(copiesFolder)) {
            this.#writeCopy(name, text);
            return "";
        }
        try {
            localStorage.setItem(name, text);
            this.#isFailing = false;
            return "";
        } catch (error) {
            this.#isFailing = true;
            return storageTrouble(error);
        }
    }

    /** @param {string} name */
    remove(name) {
        if (this.#copies.delete(name)) {
            openCopies().then((store) => store.delete(name), () => {});
        }
        localStorage.removeItem(name);
    }

    /**
     * Until IndexedDB has it, a small copy is in localStorage too, in case the tab closes.
     * @param {string} name
     * @param {string} text
     */
    async #writeCopy(name, text) {
        const longestSmallCopy = 500_000;
        this.#copies.set(name, text);
        let isSafe = false;
        try {
            if (text.length <= longestSmallCopy) {
                localStorage.setItem(name, text);
                isSafe = true;
            }
        } catch {
            // IndexedDB may still have room.
        }
        try {
            const store = await openCopies();
            store.put(text, name);
            await new Promise((resolve, reject) => {
                store.transaction.oncomplete = resolve;
                store.transaction.onabort = () => reject(store.transaction.error);
            });
            localStorage.removeItem(name);
        } catch (error) {
            if (!isSafe) {
                this.#copies.delete(name); // So the next change to the library tries again.
            }
            if (!isSafe && !this.#isFailing) {
                this.alarm(`Not saved: ${storageTrouble(error)}`);
            }
        }
    }
}

/** @typedef {{top: string, files: NamedBytes[]}} OldFile A file or a folder that version 1.0 kept. */

const openOldFiles = () => openFilesStore("sokoscope", { keyPath: "top" });

/** @returns {Promise<OldFile[]>} None if the browser refuses storage. */
async function filesOfOlderVersion() {
    try {
        return await answerTo((await openOldFiles()).getAll());
    } catch {
        return [];
    }
}

/**
 * Each old file is read into the library. It leaves the old store at a later start, once its copy
 * is known to be stored.
 * @param {Program} program
 * @param {OldFile[]} oldFiles
 */
function migrateOldFiles(program, oldFiles) {
    for (const { top } of oldFiles) {
        if (program.migrateFile(top)) {
            openOldFiles().then((store) => store.delete(top), () => {});
        }
    }
}
