/** Whether the main pointer is a mouse or a trackpad. */
export const hasMouse = () => matchMedia("(hover: hover) and (pointer: fine)").matches;
