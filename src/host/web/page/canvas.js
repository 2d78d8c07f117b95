// The canvas: its size, and what happens when the browser takes its graphics away.

/**
 * SDL counts a window in whole CSS pixels. At a density such as 1.25 the browser would then stretch
 * the canvas by a fraction of a pixel, and blur it. So the page gives SDL its size.
 * @param {Program} program
 */
function keepCanvasFitted(program) {
    const canvas = /** @type {HTMLCanvasElement} */ (element("canvas"));
    const fit = () => {
        const { width, height } = document.documentElement.getBoundingClientRect();
        program.resize(Math.ceil(width) || 1, Math.ceil(height) || 1);
        canvas.style.width = `${canvas.width / devicePixelRatio}px`;
        canvas.style.height = `${canvas.height / devicePixelRatio}px`;
    };
    // A move to another screen can change the density alone.
    const followDensity = () => {
        fit();
        const present = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
        present.addEventListener("change", followDensity, { once: true });
    };
    followDensity();
    /** @type {(event: Event) => void} */
    const fitInsteadOfSdl = (event) => {
        event.stopImmediatePropagation();
        fit();
    };
    addEventListener("resize", fitInsteadOfSdl, { capture: true });
}

/**
 * A phone does this to a tab in the background. SDL cannot make its textures again.
 * @param {Program} program
 */
function surviveLossOfGraphics(program) {
    const canvas = element("canvas");
    canvas.addEventListener("webglcontextlost", (event) => {
        event.preventDefault(); // Asks to have them back.
        program.save();
        showFatal("The browser has taken back its graphics.");
    });
    canvas.addEventListener("webglcontextrestored", () => location.reload());
}

/**
 * The whole document, since the field of typing.js must be inside what fills the screen.
 * @param {Program} program
 * @param {boolean} on
 */
async function setFullScreen(program, on) {
    try {
        await (on ? document.documentElement.requestFullscreen() : document.exitFullscreen());
    } catch {
        program.warn("This browser keeps the page from filling the screen.");
    }
}
