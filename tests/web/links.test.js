import assert from "node:assert/strict";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { corridor, desktop, linkTo, onCommandLine, pageAddress, scratchFile, Tab, tabOpener, until } from "./browser.js";

const newTab = await tabOpener(after);

async function follow(tab, link) {
    await tab.page.evaluate((address) => (location.href = address), link);
    await tab.rest();
}

test("a link opens its level, and the status follows the game to the win", async (t) => {
    const tab = await newTab(t, desktop, `${pageAddress}#board=%23%23%23%23%23%7C%23@$.%23%7C%23%23%23%23%23&mode=play`);
    await tab.says("Still winnable");
    await tab.press("ArrowRight");
    await tab.says("You won");
    await follow(tab, linkTo({ board: "######\n#@$. #\n#$ . #\n######", mode: "play" }));
    await tab.says("Lost");
});

test("the strong solver's journal comes from its worker, and tells the story", async (t) => {
    const board = "########\n#      #\n# $  $ #\n#@ ..  #\n#      #\n########\n";
    const tab = await newTab(t, desktop, linkTo({ board, algorithm: "auto", after: 1_000_000 }));
    await tab.says("found a solution, after");
    await tab.says("has fewer moves");
});

test("a new fragment opens a paused search, with the desktop's counts", async (t) => {
    const tab = await newTab(t);
    const board = "########\n#      #\n# $  $ #\n#@ ..  #\n#      #\n########\n";
    for (const algorithm of ["bfs", "astar"]) {
        const { visited } = JSON.parse(onCommandLine("solve", scratchFile("a.xsb", board), "--algorithm", algorithm,
            "--prune", "none", "--output", "json"));
        await follow(tab, linkTo({ board, algorithm, prune: "none", after: 1_000_000 }));
        await tab.says(`visited ${visited.toLocaleString("en")}\n`);
    }
});

test("Copy link gives the page's own address, and brings the scene to another browser", async (t) => {
    const tab = await newTab(t, desktop, linkTo({ board: corridor, title: "倉庫 & co", mode: "play" }));
    await tab.press("ArrowRight", "ArrowRight");
    await tab.click("View", "Copy link");
    const link = await until(() => tab.page.evaluate(() => navigator.clipboard.readText()));
    assert.ok(link.startsWith(`${pageAddress}#`), link);
    const other = await newTab(t, desktop, link);
    await other.shows("倉庫 & co");
    await other.press("ArrowRight");
    await other.says("You won");
});

test("a link with moves leaves the saved game, which comes back without them", async (t) => {
    const scene = { board: corridor, mode: "play" };
    const tab = await newTab(t, desktop, linkTo(scene));
    await tab.press("ArrowRight", "ArrowRight");
    await follow(tab, linkTo({ ...scene, moves: "r" }));
    await tab.says("moves 1\n");
    await tab.page.goto("about:blank");
    await tab.page.goto(linkTo(scene));
    await tab.started();
    await tab.says("moves 2\n");
});

test("a broken link is a message, and its text stays text", async (t) => {
    const tab = await newTab(t, desktop, linkTo({ mode: "<img src=x>%s##" }));
    await tab.says("This link is broken");
    await tab.says("<img src=x>%s##");
    assert.equal(await tab.page.locator("img").count(), 0);
    await follow(tab, `${pageAddress}#board=%E0%A4%A`);
    await tab.says('board: "%A" is not');
    await tab.shows("Seven boxes");
});

test("embedded in a frame, it has no top bar and takes keys after a click", async (t) => {
    const link = `${linkTo({ board: corridor, mode: "play" })}&embed`;
    const slide = scratchFile("slide.html", `<body style="margin: 0"><iframe src="${link}" width="1100" height="620" style="border: 0">`);
    const { page } = await newTab(t);
    await page.goto(pathToFileURL(slide).href);
    const frame = new Tab(page.frames()[1]);
    await frame.started();
    await frame.says("Still winnable");
    assert.ok(!(await frame.frame()).controls.some(({ name }) => name === "Lessons"));
    await page.mouse.click(...(await frame.square(0, 0)));
    for (let step = 0; step < 3; ++step) {
        await page.keyboard.press("ArrowRight");
    }
    await frame.says("You won");
});
