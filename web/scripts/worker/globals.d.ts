declare const FILES: (import("../types").Download & { html?: string })[];
