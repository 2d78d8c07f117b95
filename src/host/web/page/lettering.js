// The page's side of host/fonts.h: the browser draws what Inter lacks, with the system's fonts.

/** @type {CanvasRenderingContext2D | null} */
let letteringPen = null;

/**
 * @param {string} text
 * @param {boolean} bold
 * @param {number} size Of the em, in pixels.
 * @returns {{left: number, top: number, width: number, height: number, advance: number,
 *            rgba: Uint8Array, hasOwnColours: boolean}}
 */
function letter(text, bold, size) {
    letteringPen ??= document.createElement("canvas").getContext("2d", { willReadFrequently: true });
    const pen = /** @type {CanvasRenderingContext2D} */ (letteringPen);
    const font = `${bold ? 600 : 400} ${size}px system-ui, sans-serif`;
    pen.font = font;
    const ink = pen.measureText(text);
    const left = -Math.ceil(ink.actualBoundingBoxLeft) - 1;
    const top = -Math.ceil(ink.actualBoundingBoxAscent) - 1;
    const width = Math.max(Math.ceil(ink.actualBoundingBoxRight) + 1 - left, 1);
    const height = Math.max(Math.ceil(ink.actualBoundingBoxDescent) + 1 - top, 1);
    // A new size also clears the canvas, and resets its pen.
    Object.assign(pen.canvas, { width, height });
    Object.assign(pen, { font, fillStyle: "white" });
    pen.fillText(text, -left, -top);

    const rgba = new Uint8Array(pen.getImageData(0, 0, width, height).data.buffer);
    let hasOwnColours = false;
    for (let at = 0; at < rgba.length; at += 4) {
        if (rgba[at + 3] === 0) {
            rgba.fill(255, at, at + 3);
        }
        hasOwnColours ||= rgba[at + 3] > 127 && Math.min(rgba[at], rgba[at + 1], rgba[at + 2]) < 224;
    }
    return { left, top, width, height, advance: ink.width, rgba, hasOwnColours };
}
