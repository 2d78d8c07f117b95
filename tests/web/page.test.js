import assert from "node:assert/strict";
import { mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { after, test } from "node:test";
import { PNG } from "pngjs";
import { assertColour, corridor, desktop, linkTo, onCommandLine, pageFile, pretendCores, root, scratchFile, Tab, tabOpener, until } from "./browser.js";
import { publishedBoards } from "./courses.js";

const newTab = await tabOpener(after);

const hardLevel = publishedBoards("xsokoban")[28];

test("the page is one small file, with its notices inside", async (t) => {
    assert.ok(statSync(pageFile).size <= 4_000_000, "larger than 4 MB");
    const tab = await newTab(t);
    await tab.click("Help");
    assert.doesNotMatch(await tab.text(), /^(F5|Ctrl\+Q|Ctrl\+1)$/m, "Help lists a key of the browser's");
    await tab.click("Third-party notices");
    const notices = await tab.page.getByRole("dialog").innerText();
    for (const holder of ["Sam Lantinga", "Omar Cornut", "Open Font License", "Rich Felker"]) {
        assert.ok(notices.toLowerCase().includes(holder.toLowerCase()), holder);
    }
});

test("from a plain server it asks for nothing else, and its workers run", async (t) => {
    const asked = [];
    const server = createServer((request, response) => {
        asked.push(request.url);
        response.setHeader("Content-Type", "text/html");
        response.end(readFileSync(pageFile));
    });
    await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
    const context = (await newTab(t)).page.context();
    t.after(() => server.close());
    const addresses = [];
    context.on("request", (request) => request.url().startsWith("http") && addresses.push(request.url()));
    const tab = await Tab.open(context, `http://127.0.0.1:${server.address().port}/course/s.html`);
    await tab.click("Play");
    await tab.shows("Still winnable");
    assert.deepEqual(asked, ["/course/s.html"]);
    assert.equal(addresses.length, 1);
});

test("Watch paints the board, and counts as the desktop does", async (t) => {
    const tab = await newTab(t);
    const pixels = await tab.pixels();
    assertColour(pixels.at(...(await tab.square(0, 0))), "wall");
    assertColour(pixels.at(...(await tab.square(4, 2))), "floor");

    const { visited } = JSON.parse(onCommandLine("solve", join(root, "levels/examples.sok"), "--level", "1",
        "--algorithm", "bfs", "--prune", "corners,squares", "--output", "json"));
    await tab.click("Run");
    await tab.press(...".".repeat(16));
    await tab.shows("34 moves");
    await tab.shows(visited.toLocaleString("en"));
});

test("the map is made in a worker, and painted", async (t) => {
    const board = "########\n#      #\n# $  $ #\n#@ ..  #\n#      #\n########\n";
    const tab = await newTab(t, desktop, linkTo({ board, view: "map", after: 1_000_000 }));
    await tab.shows(/^solved: \d+ moves$/m);
    await until(() => tab.page.evaluate(() => window.sokoscope.settled()));
    await tab.rest();
    const [x, y] = await tab.middleOf("The map");
    const pixels = await tab.pixels();
    const colours = new Set(Array.from({ length: 240 }, (_, step) => String(pixels.at(x - 60 + step, y + 60))));
    assert.ok(colours.size > 10, "the map is blank");
});

test("a student's trace is judged in a worker", async (t) => {
    const tab = await newTab(t, desktop, linkTo({ board: corridor, after: 0 }));
    await tab.drop(scratchFile("trace.txt", "-\nr\nr\nrr\n"));
    await tab.shows(/^Line 3: /m);
});

test("Compare races, Lessons teach, and Edit checks a draft in a worker", async (t) => {
    const tab = await newTab(t);
    await tab.click("Lessons");
    const first = await tab.text();
    await tab.press("PageDown");
    assert.notEqual(await tab.text(), first);
    await tab.click("Edit");
    await tab.shows(/Solvable/);
    await tab.click("Compare");
    await tab.click("Finish");
    await tab.shows("494,987");
});

test("a level comes by picker, by drop and by paste, and a fault names its line", async (t) => {
    const tab = await newTab(t);
    await tab.click("Open");
    await tab.pick(scratchFile("picked.xsb", corridor), "Open a file or folder…");
    await tab.shows("picked.xsb: 1 level");

    const folder = scratchFile("my set");
    mkdirSync(join(folder, "inner"), { recursive: true });
    writeFileSync(join(folder, "a.xsb"), corridor);
    writeFileSync(join(folder, "inner/b.xsb"), "#####\n#@$.#\n#####\n");
    await tab.drop(folder);
    await tab.shows("my set: 2 levels");

    await tab.page.evaluate((text) => navigator.clipboard.writeText(text), `${corridor}\n${corridor}\n${corridor}`);
    await tab.press("Control+v");
    await tab.shows("3 levels");

    await tab.drop(scratchFile("bad.xsb", "\n\n#####\n# $.#\n#####\n"));
    await tab.shows(/bad\.xsb:3: .*no player/);
});

test("a picture is pasted for import", async (t) => {
    const tab = await newTab(t);
    const picture = scratchFile("board.png");
    onCommandLine("render", join(root, "levels/examples.sok"), "--level", "1", "-o", picture);
    await tab.page.evaluate((bytes) => {
        const png = new Blob([new Uint8Array(bytes)], { type: "image/png" });
        return navigator.clipboard.write([new ClipboardItem({ "image/png": png })]);
    }, [...readFileSync(picture)]);
    await tab.press("Control+v");
    await tab.shows("Import a board");
    await until(async () => !(await tab.text()).includes("Looking for the board"));
    await tab.shows("Import a board");
});

test("moves go to the real clipboard and come back from it", async (t) => {
    const tab = await newTab(t);
    await tab.openLevel(corridor);
    await tab.click("Play");
    await tab.press("ArrowRight", "ArrowRight");
    await tab.click("Copy moves");
    await until(async () => (await tab.page.evaluate(() => navigator.clipboard.readText())) === "rR");
    await tab.page.evaluate(() => navigator.clipboard.writeText("R"));
    await tab.click("Paste moves");
    await tab.shows("Solved");
});

test("exports and saved levels are downloads", async (t) => {
    const tab = await newTab(t);
    await tab.openLevel(corridor);
    const board = await tab.download("Export", "The board");
    assert.match(board.name, /\.png$/);
    assert.ok(PNG.sync.read(board.bytes).width > 300);
    const film = await tab.download("Export", "The solution");
    assert.equal(film.bytes.subarray(0, 6).toString(), "GIF89a");
    assert.match((await tab.download("Export", "Counters")).bytes.toString(), /visited/);
    const saved = await tab.download("Edit", "Save", "As XSB…");
    assert.match(saved.bytes.toString(), /#@ \$ \.#/);
});

test("long work is cancelled by ending its worker", async (t) => {
    const tab = await newTab(t);
    await tab.openLevel(hardLevel);
    await tab.click("Export", "The solution");
    await tab.shows("Solving");
    const ended = Promise.any(tab.page.workers().map((worker) => worker.waitForEvent("close")));
    await tab.click("Cancel");
    await ended;
    assert.equal((await tab.download("Export", "The board")).bytes.subarray(1, 4).toString(), "PNG");
});

// A team is the jobs of one kind that start in the same task.
function noteLargestTeam() {
    const post = Worker.prototype.postMessage;
    const started = [];
    window.largestTeam = 0;
    Worker.prototype.postMessage = function (message, ...rest) {
        if (message.kind !== undefined) {
            started.push(message.kind);
            window.largestTeam = Math.max(window.largestTeam, started.filter((kind) => kind === message.kind).length);
            queueMicrotask(() => started.splice(0));
        }
        post.call(this, message, ...rest);
    };
}

test("the solver gets a worker for each core, but leaves one of many to the page", async (t) => {
    for (const [cores, team] of [[1, 1], [2, 2], [4, 3]]) {
        const context = (await newTab(t)).page.context();
        await pretendCores(context, cores);
        await context.addInitScript(noteLargestTeam);
        const tab = await Tab.open(context, linkTo({ board: corridor, mode: "edit" }));
        await tab.shows(/Solvable/);
        assert.equal(await tab.page.evaluate(() => window.largestTeam), team);
    }
});

function refuseMoreMemory() {
    WebAssembly.Memory.prototype.grow = () => {
        throw new RangeError("out of memory");
    };
}

test("a worker that gets no more memory says so, and the page goes on", async (t) => {
    const tab = await newTab(t);
    for (const worker of tab.page.workers()) {
        await worker.evaluate(refuseMoreMemory);
    }
    await tab.drop(scratchFile("huge.xsb", `${corridor}\n`.repeat(1_500_000)));
    await tab.says("not enough memory");
    await tab.click("Step");
    await tab.shows("1 expanded");
});

test("a watched search that gets no more memory stops at a limit", async (t) => {
    const tab = await newTab(t);
    await tab.page.evaluate(refuseMoreMemory);
    await tab.page.evaluate((link) => (location.href = link), linkTo({ board: hardLevel, prune: "none", after: 1e9 }));
    await tab.shows(/memory limit/i);
    await tab.click("Play");
    await tab.press("ArrowLeft", "ArrowRight");
    await tab.says("pushes");
});

test("titles in other scripts are decoded, and drawn by the browser", async (t) => {
    const tab = await newTab(t);
    const inkOfTitle = async (title) => {
        await tab.drop(scratchFile("a.xsb", `${corridor}Title: ${title}\n`));
        await tab.shows(title);
        await tab.rest();
        const { data, width } = await tab.pixels();
        return data.subarray(0, 4 * width * 48).toString("base64");
    };
    // Missing glyphs would all look the same.
    assert.notEqual(await inkOfTitle("倉庫番"), await inkOfTitle("推箱子"));

    const russian = Buffer.from("d1eaebe0e420e820ffe9e8eae820e4ebff20ede0f7e8ede0fef9e8f520e8e3f0eeeaeee2", "hex");
    await tab.drop(scratchFile("old.xsb", Buffer.concat([Buffer.from(`${corridor}Title: `), russian])));
    await tab.shows("Склад и");
});

test("the browser keeps its own keys", async (t) => {
    const tab = await newTab(t);
    const isLeftAlone = (key, code, ctrlKey) =>
        tab.page.evaluate(
            (init) => document.body.dispatchEvent(new KeyboardEvent("keydown", init)),
            { key, code, ctrlKey, bubbles: true, cancelable: true },
        );
    for (const key of ["F5", "F11", "F12"]) {
        assert.ok(await isLeftAlone(key, key, false), key);
    }
    for (const [key, code] of [["r", "KeyR"], ["l", "KeyL"], ["=", "Equal"], ["-", "Minus"], ["0", "Digit0"],
        ["2", "Digit2"], ["Tab", "Tab"], ["PageDown", "PageDown"], ["к", "KeyR"]]) {
        assert.ok(await isLeftAlone(key, code, true), `Ctrl+${key}`);
    }
    assert.ok(!(await isLeftAlone("o", "KeyO", true)), "Ctrl+O is ours");
});

test("a sign is a shortcut wherever the keyboard has it", async (t) => {
    const tab = await newTab(t);
    await tab.click("Open");
    // A German keyboard types "/" with Shift+7.
    const session = await tab.page.context().newCDPSession(tab.page);
    for (const type of ["rawKeyDown", "keyUp"]) {
        await session.send("Input.dispatchKeyEvent", { type, key: "/", code: "Digit7", windowsVirtualKeyCode: 55, modifiers: 8 });
    }
    await until(() => tab.page.evaluate(() => document.activeElement.tagName === "INPUT"));
    await tab.page.keyboard.type("seven bix");
    await tab.press("Backspace", "Backspace", "o");
    await tab.shows(/^seven bo$/m);
});

test("full screen comes and goes by the menu", async (t) => {
    const tab = await newTab(t);
    const fillsScreen = () => tab.page.evaluate(() => document.fullscreenElement !== null);
    await tab.click("View", "Full screen");
    await until(fillsScreen);
    await tab.click("Full screen");
    await until(async () => !(await fillsScreen()));
});
