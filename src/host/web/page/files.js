// Files come by picker, drop or paste, and leave as downloads. The program finds them in its file
// system in memory, which lasts for this visit. What should last longer, the library keeps.

/** @typedef {{path: string, file: File}} Arrival */

const mostArrivingBytes = 256 * 1024 * 1024;

/**
 * @param {FileSystemEntry} entry
 * @returns {Promise<Arrival[]>}
 */
async function arrivalsUnder(entry) {
    if (entry.isFile) {
        const leaf = /** @type {FileSystemFileEntry} */ (entry);
        return [{ path: entry.fullPath, file: await new Promise((ok, no) => leaf.file(ok, no)) }];
    }
    const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
    const arrivals = [];
    for (;;) {
        /** @type {FileSystemEntry[]} */
        const batch = await new Promise((ok, no) => reader.readEntries(ok, no));
        if (batch.length === 0) {
            return arrivals;
        }
        arrivals.push(...(await Promise.all(batch.map(arrivalsUnder))).flat());
    }
}

/**
 * The same by the newer interface, which only Chromium has. It refuses the older to a page on disk.
 * @param {FileSystemHandle} handle
 * @param {string} parent
 * @returns {Promise<Arrival[]>}
 */
async function arrivalsUnderHandle(handle, parent) {
    const path = `${parent}/${handle.name}`;
    if (handle instanceof FileSystemFileHandle) {
        return [{ path, file: await handle.getFile() }];
    }
    const arrivals = [];
    for await (const child of /** @type {FileSystemDirectoryHandle} */ (handle).values()) {
        arrivals.push(...(await arrivalsUnderHandle(child, path)));
    }
    return arrivals;
}

class PageFiles {
    #program;

    /** @param {Program} program */
    constructor(program) {
        this.#program = program;
    }

    /**
     * @param {string} path
     * @returns {string[]} The file, or all the files in the folder.
     */
    #pathsAt(path) {
        const { FS } = this.#program;
        const mode = path !== "" && FS.analyzePath(path).exists ? FS.stat(path).mode : 0;
        if (FS.isDir(mode)) {
            const names = FS.readdir(path).filter((name) => name !== "." && name !== "..");
            return names.flatMap((name) => this.#pathsAt(`${path}/${name}`));
        }
        return FS.isFile(mode) ? [path] : [];
    }

    /**
     * @param {string} top
     * @returns {NamedBytes[]} Copies.
     */
    filesAt(top) {
        return this.#pathsAt(top).map((path) => ({ path, bytes: this.#program.FS.readFile(path) }));
    }

    /**
     * A browser does not say where a file lies, so two of one name may be different files.
     * @param {string} name
     * @returns {string} Such as "/levels (2).xsb".
     */
    #unusedPath(name) {
        let path = `/${name}`;
        for (let number = 2; this.#program.FS.analyzePath(path).exists; ++number) {
            path = `/${name.replace(/(\.[^.]*)?$/, ` (${number})$1`)}`;
        }
        return path;
    }

    /**
     * @param {string} name Of a file or a folder.
     * @param {Arrival[] | Promise<Arrival[]>} arriving
     * @returns {Promise<string | undefined>} Where it now lies, unless it could not be read.
     */
    async #takeIn(name, arriving) {
        try {
            const arrivals = await arriving;
            if (arrivals.length === 0) {
                throw new Error("it holds no files");
            }
            if (arrivals.reduce((sum, { file }) => sum + file.size, 0) > mostArrivingBytes) {
                throw new Error("it is larger than 256 MiB");
            }
            /** @type {(arrival: Arrival) => Promise<NamedBytes>} */
            const read = async ({ path, file }) => ({
                path,
                bytes: new Uint8Array(await file.arrayBuffer()),
            });
            const files = await Promise.all(arrivals.map(read));
            const top = this.#unusedPath(name);
            const moved = files.map(({ path, bytes }) => ({ path: top + path.slice(name.length + 1), bytes }));
            placeFiles(this.#program, moved);
            return top;
        } catch (error) {
            const cause = error instanceof Error ? error.message : "it cannot be read";
            this.#program.warn(`${name} was not opened: ${cause}`);
            return undefined;
        }
    }

    /**
     * Hands all of them over at once, so that a level and its solution file meet.
     * @param {Promise<string | undefined>[]} arriving
     * @param {(path: string) => void} open
     */
    async #openAll(arriving, open) {
        for (const path of await Promise.all(arriving)) {
            if (path !== undefined) {
                open(path);
            }
        }
    }

    /** @param {File} file */
    #takeFile(file) {
        return this.#takeIn(file.name, [{ path: `/${file.name}`, file }]);
    }

    /** @param {string[]} endings */
    pick(endings) {
        // It is part of the document, because WebKit may collect a loose one while its picker is open.
        const input = /** @type {HTMLInputElement} */ (element("picker"));
        input.accept = endings.join(",");
        input.value = ""; // So that the same file again is a change.
        input.onchange = () => {
            const arriving = [...(input.files ?? [])].map((file) => this.#takeFile(file));
            this.#openAll(arriving, this.#program.picked);
        };
        input.click();
    }

    /** @type {(path: string) => void} */
    #openDropped = (path) => this.#program.dropped(path, true);

    /** @param {File} file */
    drop(file) {
        this.#openAll([this.#takeFile(file)], this.#openDropped);
    }

    /**
     * @param {DataTransfer} transfer Of a drop or a paste.
     * @returns {boolean} Whether it held any file.
     */
    takeTransfer(transfer) {
        const items = [...transfer.items].filter((item) => item.kind === "file");
        const taken = [];
        for (const item of items) {
            const entry = item.webkitGetAsEntry();
            const file = item.getAsFile();
            if (entry?.isDirectory) {
                /** @type {Promise<FileSystemHandle> | undefined} */
                // @ts-expect-error The type checker does not know this interface yet.
                const handle = item.getAsFileSystemHandle?.();
                const arriving = handle?.then((it) => arrivalsUnderHandle(it, ""));
                taken.push(this.#takeIn(entry.name, arriving ?? arrivalsUnder(entry)));
            } else if (file) {
                taken.push(this.#takeFile(file));
            }
        }
        this.#openAll(taken, this.#openDropped);
        return items.length > 0;
    }

    /** @param {string} path Of a file that the program has just written. */
    download(path) {
        const href = URL.createObjectURL(new Blob([this.#program.FS.readFile(path)]));
        const download = path.slice(path.lastIndexOf("/") + 1);
        Object.assign(document.createElement("a"), { href, download }).click();
        setTimeout(() => URL.revokeObjectURL(href), 60_000);
    }
}
