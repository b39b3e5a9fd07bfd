// Checks a page's accessibility. AxeBuilder loads axe twice and opens a second page for each check,
// which only a page with frames needs.

import axe from "axe-core";

/** Each rule that the page breaks, with the first element that breaks it. */
export async function violations(page) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  return page.evaluate(async () => {
    const { violations } = await window.axe.run({ preload: false, resultTypes: ["violations"] });
    return violations.map((it) => `${it.id}: ${it.nodes[0].html}`);
  });
}
