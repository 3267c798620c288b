// Tells the recogniser of every pointer on the page, and passes on what it says: to the board, or
// to a button that the browser would have clicked too often or not at all.

/** @import { BoardPointer, BoardSpot } from "../board/handling/pointer.js" */
/** @import { Intent, Press, Spot } from "./recogniser.js" */
/** @typedef {Spot & { control?: HTMLElement, board?: BoardSpot }} PageSpot */
import { closest } from "../dom.js";
import { Recogniser } from "./recogniser.js";

const MOUSE = -1;
const CONTROLS = "a, button, label, summary, [data-opens], [data-close]";
// In pixels: around a control, where a double tap's second half may land; and the screen's edge.
const MARGIN = 12;
const EDGE = 20;
// Every browser takes a touch within these for a click.
const PLAIN_TAP = { reach: 8, ms: 300 };
const STREAM_MS = 350;

/** @param {MouseEvent} event */
function pointOf(event) {
  const id = event instanceof PointerEvent ? event.pointerId : MOUSE;
  return { id, x: event.clientX, y: event.clientY, time: event.timeStamp };
}

/** @param {MouseEvent} event @returns {PageSpot} */
function spotOffBoard(event) {
  const element = /** @type {Element} */ (event.target);
  const control = closest(event, CONTROLS) ?? undefined;
  const rect = control?.getBoundingClientRect() ?? new DOMRect(event.x, event.y);
  const [width, height] = [rect.width + 2 * MARGIN, rect.height + 2 * MARGIN];
  // A backdrop is as good as a button, since a tap on it bares the cards.
  const isActive = control || element instanceof HTMLDialogElement;
  return {
    control,
    name: control ?? (isActive ? element : undefined),
    box: isActive ? { x: rect.x - MARGIN, y: rect.y - MARGIN, width, height } : undefined,
    repeats: !isActive || control?.hasAttribute("data-repeats"),
    holds: control?.hasAttribute("data-streams"),
    isSudden: control?.hasAttribute("data-pad"),
  };
}

/** @param {Press<PageSpot>} press */
const isPlain = ({ clicks, reach, isShared, from, at }) =>
  clicks > 0 || (reach <= PLAIN_TAP.reach && !isShared && at.time - from.time < PLAIN_TAP.ms);

export class Pointers {
  /** The control that a pointer last clicked, which so has a focus that nobody asked for.
   * @type {Element | undefined} */
  clicked;
  /** @type {Recogniser<PageSpot>} */
  #recogniser;
  /** Of the last `pointerdown`. */
  #kind = "";
  /** Whether the next click comes of a press. If not, it is a screen reader's or a voice's. */
  #isPressed = false;
  #isClickUnwanted = false;
  /** A finger on a control that the browser has taken for a scroll. @type {number | undefined} */
  #adrift;
  /** @type {Map<number, number>} */
  #timers = new Map();

  /** @param {BoardPointer} board @param {() => boolean} isSlow */
  constructor(board, isSlow) {
    this.board = board;
    this.#recogniser = new Recogniser(isSlow);
    this.#listenToFingers();
    this.#listenToMouse();
    addEventListener("click", (event) => this.#judgeClick(event), true);
    addEventListener("keydown", ({ key }) => this.#heardKey(key), true);
    for (const name of ["blur", "resize"]) addEventListener(name, () => this.#interrupt());
  }

  #listenToFingers() {
    const recogniser = this.#recogniser;
    addEventListener("pointerdown", (event) => this.#heardPointer(event), true);
    addEventListener("pointermove", (event) => this.#tell(recogniser.move(pointOf(event))), true);
    addEventListener("pointerup", (event) => this.#up(pointOf(event)), true);
    addEventListener("pointercancel", ({ pointerId }) => {
      const [only, other] = recogniser.active;
      if (only?.from.id === pointerId && only.spot.control && !other) this.#adrift = pointerId;
      else this.#tell(recogniser.cancel(pointerId));
    });
    for (const name of /** @type {const} */ (["touchmove", "touchend", "touchcancel"])) {
      addEventListener(name, (event) => this.#followAdrift(event));
    }
    for (const slider of document.querySelectorAll("[type=range]")) {
      slider.addEventListener("touchstart", (event) => this.#ignoreIfUnwanted(event), {
        passive: false,
      });
    }
    // Two fingers are the browser's, to zoom with, and so is one that pans a zoomed table. Any
    // other would count as a fling, and the browser would swallow the tap that follows it.
    const keepFromBrowser = (/** @type {TouchEvent} */ event) => {
      const [only, other] = recogniser.active;
      const pans = (visualViewport?.scale ?? 1) > 1.01 && only?.spot.board?.card === undefined;
      if (only && !only.isPinching && !other && !pans && event.cancelable) event.preventDefault();
    };
    this.board.root.addEventListener("touchmove", keepFromBrowser, { passive: false });
  }

  /** Only `mousedown` has the count of clicks, and a screen reader's counts none. */
  #listenToMouse() {
    const heardDown = (/** @type {MouseEvent} */ event) => {
      if (this.#kind === "mouse" && event.detail && !event.button) this.#down(event, event.detail);
      this.#ignoreIfUnwanted(event);
    };
    addEventListener("mousedown", heardDown, true);
    addEventListener("mousemove", (event) => this.#tell(this.#recogniser.move(pointOf(event))));
    addEventListener("mouseup", (event) => event.button || this.#up(pointOf(event)), true);
  }

  /** @param {PointerEvent} event */
  #heardPointer(event) {
    this.#kind = event.pointerType;
    this.#isPressed = this.#isClickUnwanted = false;
    if (event.button || !["touch", "pen"].includes(event.pointerType)) return;
    // Whatever is still down has gone unreported.
    if (event.isPrimary) this.#tell(this.#recogniser.cancel());
    this.#down(event, 0);
  }

  /** @param {MouseEvent} event @param {number} clicks */
  #down(event, clicks) {
    const [point, board] = [pointOf(event), this.board.spotOf(event)];
    /** @type {PageSpot} */
    const spot = board ? { ...board, board } : spotOffBoard(event);
    spot.isEdge = spot.name === undefined || Math.min(point.x, innerWidth - point.x) < EDGE;
    this.#isPressed = true;
    if (spot.control && !spot.control.closest("dialog")) this.clicked = spot.control;
    this.#isClickUnwanted = this.#recogniser.down(point, spot, clicks);
    if (this.#isClickUnwanted) event.stopPropagation();
    const linger = () => this.#tell(this.#recogniser.linger(point.id));
    this.#timers.set(point.id, setTimeout(linger, this.#recogniser.times.hold));
  }

  /** @param {Press<PageSpot>["at"]} point */
  #up(point) {
    const look = (/** @type {Press<PageSpot>} */ press) =>
      press.spot.board && this.board.lieOf(press, press.spot.board);
    this.#tell(this.#recogniser.up(point, look));
  }

  /** A slider, and the focus, answer to a press and not to its click. @param {Event} event */
  #ignoreIfUnwanted(event) {
    if (this.#isClickUnwanted && event.cancelable) event.preventDefault();
  }

  /** Pointer events have stopped, but touch events go on. @param {TouchEvent} event */
  #followAdrift({ type, touches, changedTouches: [touch], timeStamp: time }) {
    const [press] = this.#recogniser.active;
    if (!press || press.from.id !== this.#adrift) return;
    const { control, box } = press.spot;
    const point = { id: press.from.id, x: touch.clientX, y: touch.clientY, time };
    const hasScrolled =
      Math.abs(Number(control?.getBoundingClientRect().y) - MARGIN - Number(box?.y)) > 1;
    if (hasScrolled || type === "touchcancel" || touches.length > 1) {
      return this.#tell(this.#recogniser.cancel(point.id));
    }
    press.reach = Math.max(press.reach, PLAIN_TAP.reach + 1);
    this.#recogniser.move(point);
    if (type === "touchend") this.#up(point);
  }

  /** @param {Intent<PageSpot>[]} intents */
  #tell(intents) {
    for (const { type, press } of intents) {
      const { board, control } = press.spot;
      if (type !== "hold" && type !== "drag") clearTimeout(this.#timers.get(press.from.id));
      const sentTo = board && this.board.perform(type, press, board);
      if (sentTo) this.#recogniser.sent(sentTo);
      if (control) this.#useControl(type, press, control);
    }
  }

  /** @param {Intent<PageSpot>["type"]} type @param {Press<PageSpot>} press
   * @param {HTMLElement} control */
  #useControl(type, press, control) {
    if (type === "tap" && !isPlain(press)) {
      control.click();
      this.#isClickUnwanted = true; // the browser may have one of its own to make
    }
    if (type === "hold") {
      this.#isClickUnwanted = true;
      control.click();
      this.#timers.set(
        press.from.id,
        setInterval(() => control.click(), STREAM_MS),
      );
    }
  }

  /** @param {MouseEvent} event */
  #judgeClick(event) {
    if (!event.detail || !this.#isPressed) return this.board.activate(event);
    if (!this.#isClickUnwanted) return;
    event.preventDefault();
    event.stopPropagation();
  }

  /** @param {string} key */
  #heardKey(key) {
    this.#recogniser.forget();
    if (key === "Tab") this.clicked = undefined;
    if (key === "Escape") this.#interrupt();
  }

  #interrupt() {
    this.#tell(this.#recogniser.cancel());
  }
}
