declare var translator: import("./types").Translator | undefined;
