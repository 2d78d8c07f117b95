import assert from "node:assert/strict";
import { join } from "node:path";
import { after, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { assertColour, corridor, desktop, linkTo, onCommandLine, phone, root, scratchFile, tabOpener, until } from "./browser.js";
import { publishedBoards } from "./courses.js";

const newTab = await tabOpener(after);

const room = "#######\n#     #\n#@ $ .#\n#     #\n#######\n";
const tileOf = async (tab) => Math.max(...(await tab.frame()).boards.map(({ tile }) => tile));

test("on a phone, a tap walks, a swipe steps and a drag pushes", async (t) => {
    const tab = await newTab(t, phone, linkTo({ board: room, mode: "play" }));
    assertColour((await tab.pixels()).at(...(await tab.square(0, 0))), "wall");
    await tab.page.touchscreen.tap(...(await tab.square(2, 1)));
    await tab.says("Move 2 of");
    await tab.slide([await tab.square(5, 1), await tab.square(5, 3)]);
    await tab.says("Move 3 of");
    await tab.slide([await tab.square(3, 2), await tab.square(5, 2)]);
    await tab.says("You won");
});

test("a pinch zooms the board, and neither moves the player nor zooms the page", async (t) => {
    const tab = await newTab(t, phone, linkTo({ board: publishedBoards("xsokoban")[0], mode: "play" }));
    const before = await tileOf(tab);
    const [x, y] = await tab.square(9, 5);
    await tab.slide([[x - 30, y], [x - 90, y]], [[x + 30, y], [x + 90, y]]);
    assert.ok((await tileOf(tab)) > 2 * before);
    assert.equal(await tab.page.evaluate(() => visualViewport.scale), 1);
    await tab.says("Move 0 of");
});

test("on a phone, every mode has its board in sight and controls that fit", async (t) => {
    for (const mode of ["play", "watch", "lessons", "edit"]) {
        const tab = await newTab(t, phone, linkTo({ mode, after: 0 }));
        const { controls, boards } = await tab.frame();
        assert.ok(boards.some(({ width }) => width > 200), `${mode} shows no large board`);
        for (const { name, x, width } of controls) {
            assert.ok(x >= 0 && x + width <= 391, `${mode}: ${name} is off the screen`);
        }
        await tab.page.close();
    }
});

test("a phone's keyboard comes up for a field, and composes, deletes and enters", async (t) => {
    const tab = await newTab(t, phone, linkTo({ board: corridor, title: "A", mode: "edit" }));
    const hasKeyboard = () => tab.page.evaluate(() => document.activeElement.tagName === "INPUT");
    assert.ok(!(await hasKeyboard()));
    await tab.tap("Level", "Title");
    await until(hasKeyboard);
    const session = await tab.page.context().newCDPSession(tab.page);
    await session.send("Input.imeSetComposition", { text: "そうこ", selectionStart: 3, selectionEnd: 3 });
    await tab.shows("Aそうこ");
    await session.send("Input.insertText", { text: "倉庫𠮷" });
    await session.send("Input.insertText", { text: "xy" });
    // As Android's keyboards do it: with no key, or with a key that has no place.
    await tab.page.evaluate(() => document.execCommand("delete"));
    await session.send("Input.dispatchKeyEvent", { type: "rawKeyDown", key: "Enter", windowsVirtualKeyCode: 13 });
    await until(async () => !(await hasKeyboard()));
    await tab.shows(/^A倉庫𠮷x$/m);
});

test("on a phone, a screenshot comes by picker or by the Paste button, and is played", async (t) => {
    const picture = scratchFile("board.png");
    onCommandLine("render", join(root, "levels/examples.sok"), "--level", "1", "-o", picture);
    const tab = await newTab(t, phone, linkTo({ board: corridor, mode: "edit" }));
    await tab.copyPicture(picture);
    await tab.tap("Level", "Paste");
    await tab.says("Import a board");
    await tab.tap("Close");

    const chooser = tab.page.waitForEvent("filechooser");
    await tab.tap("Import");
    await (await chooser).setFiles(picture);
    await tab.tap("Edit", "Paint");
    await tab.says("pushes: 12");
    await tab.tap("Play it");
    await tab.says("Still winnable");
});

test("each pixel of the canvas is one of the screen's, at any density and after a turn", async (t) => {
    for (const deviceScaleFactor of [1.25, 2.625]) {
        const tab = await newTab(t, { ...phone, viewport: { width: 411, height: 823 }, deviceScaleFactor });
        for (const [width, height] of [[411, 823], [823, 411]]) {
            await tab.page.setViewportSize({ width, height });
            await tab.rest();
            const [pixels, shown] = await tab.page.evaluate(() => [canvas.width, canvas.getBoundingClientRect().width]);
            assert.equal(pixels, Math.floor(width * deviceScaleFactor));
            assert.ok(Math.abs(shown * deviceScaleFactor - pixels) < 0.1, `${pixels} pixels are stretched to ${shown}`);
        }
        assertColour((await tab.pixels()).at(...(await tab.square(0, 0))), "wall");
        await tab.page.close();
    }
});

test("the theme follows the system, until the user chooses one", async (t) => {
    const tab = await newTab(t, { ...desktop, colorScheme: "light" });
    const assertTheme = async (name) => assertColour((await tab.pixels()).at(2, 2), "panel", name);
    await assertTheme("light");
    await tab.page.emulateMedia({ colorScheme: "dark" });
    await tab.rest();
    await assertTheme("dark");
    await tab.click("View", "Light theme");
    await tab.reload();
    await assertTheme("light");
});

test("with reduced motion, a long walk is over at once", async (t) => {
    const board = `${"#".repeat(30)}\n#@${" ".repeat(24)} $.#\n${"#".repeat(30)}`;
    const hasArrived = async (reducedMotion) => {
        const tab = await newTab(t, { ...desktop, reducedMotion }, linkTo({ board, mode: "play" }));
        await tab.says("Still winnable");
        await tab.page.mouse.move(...(await tab.square(25, 1)));
        await tab.page.evaluate(() => {
            // Time stands still for the program, so only a walk that takes none can end.
            const now = performance.now();
            performance.now = () => now;
        });
        await tab.page.mouse.click(...(await tab.square(25, 1)));
        await tab.page.mouse.move(0, 0);
        await tab.rest();
        const pixels = await tab.pixels();
        const colourAt = async (x) => String(pixels.at(...(await tab.square(x, 1))));
        return (await colourAt(25)) !== (await colourAt(23));
    };
    assert.deepEqual([await hasArrived("reduce"), await hasArrived("no-preference")], [true, false]);
});

test("while a search runs, the status changes at a bearable pace", async (t) => {
    const tab = await newTab(t, desktop, linkTo({ board: publishedBoards("xsokoban")[0], mode: "watch" }));
    await tab.press(..."....");
    await tab.page.evaluate(() => {
        window.changes = [];
        new MutationObserver(() => window.changes.push(performance.now()))
            .observe(document.querySelector("[role=status]"), { childList: true, subtree: true });
    });
    await until(() => sleep(200).then(() => tab.page.evaluate(() => window.changes.length >= 5)));
    const times = await tab.page.evaluate(() => window.changes);
    const gaps = times.slice(1).map((time, index) => time - times[index]);
    assert.ok(Math.min(...gaps) > 450, `${gaps}`);
    assert.match(await tab.status(), /visited [\d,]+/);
});

test("when the browser takes the graphics and gives them back, the game goes on", async (t) => {
    const tab = await newTab(t, desktop, linkTo({ board: corridor, mode: "play" }));
    await tab.press("ArrowRight", "ArrowRight");
    await tab.page.evaluate(() => (window.graphics = canvas.getContext("webgl").getExtension("WEBGL_lose_context")).loseContext());
    await tab.says("taken back");
    const reloaded = tab.page.waitForEvent("load");
    await tab.page.evaluate(() => window.graphics.restoreContext());
    await reloaded;
    await tab.started();
    await tab.says("moves 2\n");
});
