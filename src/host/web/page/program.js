// What the page and its workers share. Each runs its own instance of the same WebAssembly module.

/**
 * The C++ program: what its sources bind, and Emscripten's file system in memory.
 * @typedef {object} Program
 * @property {(link: string, place: string, isInFrame: boolean) => string} start Opens the window, or says why it cannot.
 * @property {() => number} frame Gives the seconds until the next is due.
 * @property {() => void} finishInput Acts on the events that are waiting, without painting.
 * @property {() => void} cancelTouches
 * @property {(ctrl: boolean, shift: boolean, alt: boolean, altGraph: boolean) => void} holdModifiers
 * @property {(backwards: boolean) => boolean} tabLeaves
 * @property {() => void} repaint
 * @property {(width: number, height: number) => void} resize In CSS pixels.
 * @property {() => string} status What the screen says, in words.
 * @property {() => {x: number, y: number, height: number} | null} caret In the canvas's pixels.
 * @property {(character: string) => void} typed
 * @property {(text: string) => void} composing
 * @property {(key: string) => void} pressed By SDL's name for it.
 * @property {(key: string, ctrl: boolean, shift: boolean) => boolean} browserKeeps
 * @property {() => void} save
 * @property {() => boolean} hasNewWork Since the first call.
 * @property {() => void} exportMyData
 * @property {() => boolean} settled
 * @property {(text: string) => void} warn
 * @property {(text: string) => void} alarm A notice that stays.
 * @property {(link: string, place: string) => void} followAddress
 * @property {() => void} lookAgain At what other tabs have stored.
 * @property {(path: string) => boolean} migrateFile
 * @property {(text: string) => void} pasted
 * @property {(text: string) => void} clipboardRead
 * @property {(path: string) => void} picked
 * @property {(pathOrText: string, isFile: boolean) => void} dropped
 * @property {(kind: number, request: Bytes) => void} runJob
 * @property {Bytes} HEAPU8
 * @property {MemoryFiles} FS
 */

/**
 * @typedef {object} MemoryFiles
 * @property {(path: string) => {exists: boolean}} analyzePath
 * @property {(path: string) => {mode: number}} stat
 * @property {(mode: number) => boolean} isDir
 * @property {(mode: number) => boolean} isFile
 * @property {(path: string) => string[]} readdir
 * @property {(path: string) => void} mkdirTree
 * @property {(path: string) => void} unlink
 * @property {(path: string) => Bytes} readFile
 * @property {(path: string, bytes: Bytes, options: {canOwn: boolean}) => void} writeFile
 * @property {(path: string) => void} unlink
 */

/** @typedef {Uint8Array<ArrayBuffer>} Bytes */
/** @typedef {{path: string, bytes: Bytes}} NamedBytes */

/**
 * @param {WebAssembly.Module} module
 * @param {object} settings For Emscripten, and `host` for host/web/page.h.
 * @returns {Promise<Program>}
 */
function instantiate(module, settings) {
    return new Promise((resolve, reject) => {
        /** @type {(imports: WebAssembly.Imports, done: Function) => void} */
        const instantiateWasm = (imports, done) => {
            WebAssembly.instantiate(module, imports).then((it) => done(it, module), reject);
        };
        // @ts-expect-error Emscripten's own script defines it.
        createProgram({ ...settings, instantiateWasm }).then(resolve, reject);
    });
}

/**
 * @param {Program} program
 * @param {NamedBytes[]} files
 */
function placeFiles(program, files) {
    for (const { path, bytes } of files) {
        program.FS.mkdirTree(path.slice(0, path.lastIndexOf("/") + 1));
        program.FS.writeFile(path, bytes, { canOwn: true });
    }
}
