import assert from "node:assert/strict";
import { test } from "node:test";
import { launch } from "./browser.js";
import { inBrowser, onDesktop, publishedBoards } from "./courses.js";

test("one thread takes the same course in the browser as on the desktop", async (t) => {
    const browser = await launch();
    t.after(() => browser.close());
    const small = publishedBoards("microban01_");
    const searches = [
        ...small.map((board) => ["auto", 20_000, board]),
        ...publishedBoards("xsokoban").slice(0, 12).map((board) => ["auto", 2000, board]),
        ...["bfs", "dfs", "greedy", "astar", "idastar", "bidirectional"].flatMap((engine) =>
            small.slice(60, 100).map((board) => [engine, 5000, board]),
        ),
    ];
    const courses = (result) => result.courses.map((course, at) => `${at} ${searches[at][0]}: ${course}`);
    const expected = courses(onDesktop(searches));
    assert.equal(expected.length, 155 + 12 + 240);
    assert.deepEqual(courses(await inBrowser(await browser.newPage(), searches)), expected);
});
