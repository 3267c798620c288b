declare const FILES: (import("../types").Download & {
  html?: string;
  extra?: true;
  language?: string;
})[];
