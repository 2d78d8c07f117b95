// node tests/web/screenshot.js OUT.png [--link FRAGMENT] [--phone] [--light] [STEP]...
// A picture of the page. A step is a control's name, key:NAME, drop:FILE or wait:SECONDS.

import { resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { desktop, launch, pageAddress, phone, Tab, until } from "./browser.js";

const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { link: { type: "string" }, phone: { type: "boolean" }, light: { type: "boolean" } },
});
const [path, ...steps] = positionals;

const browser = await launch();
try {
    const colorScheme = values.light ? "light" : "dark";
    const context = await browser.newContext({ ...(values.phone ? phone : desktop), colorScheme });
    const tab = await Tab.open(context, values.link ? `${pageAddress}#${values.link}` : pageAddress);
    const settle = () => until(() => tab.page.evaluate(() => window.sokoscope.settled()));
    const verbs = {
        key: (name) => tab.press(name),
        drop: (file) => tab.drop(resolve(file)).then(() => sleep(500)).then(settle),
        wait: (seconds) => sleep(seconds * 1000),
    };
    await (values.link ? settle() : null); // A bare start runs its search.
    for (const step of steps) {
        const [verb, rest] = step.split(/:(.*)/);
        await (verbs[verb] ? verbs[verb](rest) : values.phone ? tab.tap(step) : tab.click(step));
    }
    await sleep(700); // The status keeps its own pace.
    await tab.page.screenshot({ path, scale: "css" });
    console.log(await tab.status());
} finally {
    await browser.close();
}
