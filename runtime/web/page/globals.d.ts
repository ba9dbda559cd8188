// What the type-checked scripts use from the page's other scripts.

declare const byId: (id: string) => HTMLElement;
declare const fromBase64: (text: string) => Uint8Array;
declare const WORDS: Record<string, string[]>;
declare const NOTICE_MS: number;
