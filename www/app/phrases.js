// Chinese has no spaces, so a browser breaks its lines anywhere, even between 向 and 下.

/** A phrase of this many characters may end before a longer word, and one of twice as many anywhere. */
const LONG_ENOUGH = 4;

/** @type {Intl.Segmenter | undefined} */
let segmenter;

/**
 * The dictionary cuts a name that it does not know, such as 马超, into single characters. A single character
 * therefore stays with both its neighbours, as a number does with its unit.
 * @param {string} text
 */
function phrasesOf(text) {
  segmenter ??= new Intl.Segmenter("zh", { granularity: "word" });
  const phrases = [""];
  let former = "";
  for (const { segment } of segmenter.segment(text)) {
    const phrase = phrases[phrases.length - 1];
    const isBound = /[\d★第] ?$/.test(phrase);
    const room = segment.length === 1 ? 2 * LONG_ENOUGH : former.length === 1 ? LONG_ENOUGH : 0;
    const isAfterPause = /[，。、：；？！\n]$/.test(phrase);
    if (isBound || (phrase.length < room && !isAfterPause && segment !== "\n")) phrases[phrases.length - 1] += segment;
    else phrases.push(segment);
    former = segment;
  }
  return phrases;
}

/**
 * Called by crates/web/src/dom.rs. One element holds all the phrases, so that a flex box sees a single item.
 * @param {Element} element
 * @param {string} text
 */
export function writeInPhrases(element, text) {
  const whole = document.createElement("zh-text");
  for (const phrase of phrasesOf(text)) {
    const isSpace = phrase.trim() === "";
    whole.append(isSpace ? phrase : Object.assign(document.createElement("zh-phrase"), { textContent: phrase }));
  }
  element.replaceChildren(whole);
}
