// Lists the text that is cut off, spills from its button, is broken within a word, or lies on other
// text. It looks at the uppermost dialog if there is one, and otherwise at the whole page.

() => {
  const scope = document.activeElement.closest("dialog") ?? document.body;
  const found = new Set();
  const lines = [];
  const isHidden = (element) => {
    if (!element.checkVisibility({ visibilityProperty: true })) return true;
    for (let above = element; above; above = above.parentElement) {
      if (getComputedStyle(above).clipPath !== "none") return true;
    }
    return false;
  };
  const within = (box, room) => box.left >= room.left - 1 && box.right <= room.right + 1;
  const middle = (box) => (box.top + box.bottom) / 2;

  const walker = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const node = walker.currentNode;
    const [parent, text] = [node.parentElement, node.data.trim()];
    if (!text || parent.closest(".card, .preview, option, textarea, pre") || isHidden(parent))
      continue;
    const range = new Range();
    range.selectNode(node);
    const button = parent.closest("button, label, a:not(p a)")?.getBoundingClientRect();
    // As plain objects, which are much quicker to compare in pairs.
    const boxes = [...range.getClientRects()].map((box) => box.toJSON());
    for (const box of boxes) {
      if (!within(box, { left: 0, right: document.documentElement.clientWidth }))
        found.add(`off the screen: ${text}`);
      const isInButton = !button || within(box, button);
      if (!isInButton) found.add(`spills: ${text}`);
      let isScrolledAway = false;
      for (let above = parent; above !== document.body; above = above.parentElement) {
        const { overflowX, overflowY } = getComputedStyle(above);
        const room = above.getBoundingClientRect();
        if (overflowX !== "visible" && !within(box, room)) found.add(`cut off: ${text}`);
        const isOutside = middle(box) < room.top || middle(box) > room.bottom;
        if (isOutside && overflowY === "hidden") found.add(`cut off: ${text}`);
        isScrolledAway ||= isOutside && overflowY !== "visible";
      }
      if (!isScrolledAway) lines.push({ box, parent, text });
    }
    if (boxes.length < 2) continue;
    // Chinese and Japanese may break anywhere.
    for (const word of node.data.matchAll(/[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Arabic}]+/gu)) {
      range.setStart(node, word.index);
      range.setEnd(node, word.index + word[0].length);
      const tops = [...range.getClientRects()].map(({ top }) => Math.round(top));
      if (new Set(tops).size > 1) found.add(`broken: ${word[0]}`);
    }
  }

  const ruler = new OffscreenCanvas(1, 1).getContext("2d");
  for (const field of scope.querySelectorAll("input[placeholder]")) {
    const { fontSize, fontFamily } = getComputedStyle(field, "::placeholder");
    ruler.font = `${fontSize} ${fontFamily}`;
    const room = field.clientWidth - 2 * Number.parseFloat(getComputedStyle(field).paddingLeft);
    const isCut = field.checkVisibility() && ruler.measureText(field.placeholder).width > room;
    if (isCut) found.add(`cut off: ${field.placeholder}`);
  }

  // A line's box is taller than its letters, so it has to reach the middle of the other.
  const covers = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1.5 &&
    a.top < middle(b) &&
    middle(b) < a.bottom;
  for (const a of lines) {
    for (const b of lines) {
      if (a.parent !== b.parent && covers(a.box, b.box))
        found.add(`overlap: ${a.text} / ${b.text}`);
    }
  }
  // Nor may words lie on a card, or on a button's picture.
  const pictures = scope.querySelectorAll("#board :is(.card, .place), .controls .icon");
  for (const picture of pictures) {
    const area = picture.getBoundingClientRect().toJSON();
    for (const { box, text } of lines) {
      if (covers(area, box)) found.add(`overlap: ${text} / a picture`);
    }
  }
  return [...found];
};
