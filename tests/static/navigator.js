// Node 20 has no navigator, and the page asks it for languages.
globalThis.navigator ??= { languages: ["en"] };
