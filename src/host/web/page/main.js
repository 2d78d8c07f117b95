// Starts the program, and gives it a frame whenever one is due.

/**
 * @param {string} id
 * @returns {HTMLElement}
 */
function element(id) {
    return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @returns {Promise<WebAssembly.Module>} */
async function compileEmbeddedModule() {
    const text = atob(element("wasm").textContent ?? "");
    const zipped = new Uint8Array(text.length);
    for (let index = 0; index < text.length; ++index) {
        zipped[index] = text.charCodeAt(index);
    }
    const stream = new Blob([zipped]).stream().pipeThrough(new DecompressionStream("gzip"));
    const headers = { "Content-Type": "application/wasm" };
    return WebAssembly.compileStreaming(new Response(stream, { headers }));
}

/** @param {string} text */
function showFatal(text) {
    element("news").textContent = text;
    element("status").textContent = text;
    element("splash").hidden = false;
    element("reload").hidden = !("sokoscope" in window);
}

/**
 * @param {Program} program
 * @returns {{wake: () => void, actNow: (event: Event) => void}} `wake` asks for a frame.
 */
function driveFrames(program) {
    const typing = new Typing(program);
    const status = new StatusWords(program);
    let asked = false;
    let timer = 0;
    const wake = () => {
        clearTimeout(timer);
        if (!asked) {
            asked = true;
            requestAnimationFrame(frame);
        }
    };
    let hasStopped = false;
    /** @type {(work: () => void) => void} */
    const orStop = (work) => {
        try {
            hasStopped || work();
        } catch (error) {
            hasStopped = true;
            showFatal(`Sokoscope has stopped.\n${error}`);
            throw error;
        }
    };
    const frame = () =>
        orStop(() => {
            asked = false;
            // At rest the model still gets a turn each second.
            const seconds = Math.min(program.frame(), 1);
            typing.followCaret(false);
            status.lookSoon();
            if (seconds > 0) {
                timer = window.setTimeout(wake, seconds * 1000);
            } else {
                wake();
            }
        });
    /** @type {(event: Event) => void} */
    const actNow = ({ type }) =>
        orStop(() => {
            program.finishInput();
            typing.followCaret(type === "touchend");
        });
    return { wake, actNow };
}

/**
 * @param {Program} program
 * @returns {(query: string) => boolean} Whether a media query holds. A change brings a frame.
 */
function followMedia(program) {
    /** @type {Record<string, MediaQueryList>} */
    const lists = {};
    const onchange = () => program.repaint();
    return (query) => (lists[query] ??= Object.assign(matchMedia(query), { onchange })).matches;
}

/**
 * With the other tabs, with the history, and with the tab's end.
 * @param {Program} program
 * @param {PageStorage} storage
 * @param {PageAddress} address
 */
function keepInStep(program, storage, address) {
    const lookAgain = () => storage.loadCopies().then(() => program.lookAgain());
    storage.alarm = program.alarm;
    addEventListener("focus", lookAgain);
    addEventListener("storage", ({ key }) => key === "sokoscope/library.json" && lookAgain());
    addEventListener("popstate", () => {
        const { link, place } = address.read(false);
        link && program.followAddress(link, place);
    });
    addEventListener("pagehide", () => {
        program.save();
        address.leave();
    });
    document.addEventListener("visibilitychange", () => (document.hidden ? program.save() : lookAgain()));
}

/** @returns {Promise<Program>} Once the first frame is painted. */
async function startProgram() {
    const storage = new PageStorage();
    const address = new PageAddress();
    // Some browsers never answer from IndexedDB, and the library's copies are not worth a blank page.
    /** @type {Promise<OldFile[]>} */
    const impatience = new Promise((resolve) => setTimeout(resolve, 3000, []));
    const stored = Promise.race([storage.loadCopies().then(filesOfOlderVersion), impatience]);
    const module = await compileEmbeddedModule();
    const canvas = /** @type {HTMLCanvasElement} */ (element("canvas"));
    // Without WebGL, SDL paints in software and asks for this.
    const createContext = () => canvas.getContext("2d", { alpha: false });
    const program = await instantiate(module, { canvas, createContext });
    const files = new PageFiles(program);
    const caution = new Caution(program);
    const pool = new WorkerPool(module, `${deviceScript}\n${element("shared").textContent}\n${element("worker").textContent}`);
    const { wake, actNow } = driveFrames(program);
    const host = {
        wake,
        letter,
        storage,
        showAddress: address.show.bind(address),
        /** @type {(kind: number, request: Bytes, paths: string[]) => Errand} */
        startJob: (kind, request, paths) => {
            const named = paths.flatMap((path) => files.filesAt(path));
            return new Errand(pool, { kind, request: request.slice(), files: named }, wake);
        },
        pick: files.pick.bind(files),
        /** @type {(path: string) => void} */
        saved: (path) => {
            files.download(path);
            caution.doubtDownload(path);
        },
        mayDropDownloads,
        copy: copyText.bind(null, program),
        readClipboard: readClipboard.bind(null, program, files),
        takeTypedCharacter,
        ctrlKeyName,
        matches: followMedia(program),
        address: () => location.href.split("#")[0],
        isFullScreen: () => Boolean(document.fullscreenElement),
        setFullScreen: setFullScreen.bind(null, program),
        showNotices: () => /** @type {HTMLDialogElement} */ (element("notices")).showModal(),
    };
    Object.assign(program, { host });
    const oldFiles = await stored;
    placeFiles(program, oldFiles.flatMap(({ files }) => files));
    const { link, place } = address.read(isReloadedTab());
    const trouble = program.start(link, place, isInFrame);
    if (trouble) {
        throw new Error(trouble);
    }
    keepCanvasFitted(program);
    surviveLossOfGraphics(program);
    listenForKeys(program, files);
    listenForInput(program, files, actNow);
    migrateOldFiles(program, oldFiles);
    keepInStep(program, storage, address);
    caution.warnAtFirstWork();

    wake();
    await new Promise(requestAnimationFrame);
    element("splash").hidden = true;
    performance.mark("first frame");
    pool.warmUp();
    return program;
}

startProgram().then(
    (program) => Object.assign(window, { sokoscope: program }),
    (error) => showFatal(`Sokoscope cannot start in this browser.\n${error}`),
);
