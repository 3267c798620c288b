// A row beside the board grows to hold long words, and then keeps its height for the rest of the
// deal, so that the board does not move to and fro.

export class HeldHeight {
  #occasion = "";

  /** The style sheet reads `--held`. @param {HTMLElement} row */
  constructor(row) {
    this.row = row;
    this.observer = new ResizeObserver(([{ borderBoxSize }]) =>
      row.style.setProperty("--held", `${borderBoxSize[0].blockSize}px`),
    );
    addEventListener("resize", () => this.#release());
  }

  /** @param {string} occasion The height is held until this changes. */
  keepFor(occasion) {
    if (occasion !== this.#occasion) this.#release();
    this.#occasion = occasion;
  }

  #release() {
    this.row.style.removeProperty("--held");
    // Observing afresh reports the size even if it stays the same.
    this.observer.disconnect();
    this.observer.observe(this.row);
  }
}
