// The other side of host.h, in the form that Emscripten links. engine.js supplies Module.host.
addToLibrary({
  $lend__deps: ["malloc"],
  $lend: (bytes) => {
    const address = _malloc(bytes.length);
    if (address) HEAPU8.set(bytes, address);
    return address;
  },

  bokgi_reply__deps: ["$UTF8ToString"],
  bokgi_reply: (status, type, note, body, size) =>
    Module.host.reply({
      status,
      type: UTF8ToString(type),
      note: UTF8ToString(note),
      bytes: HEAPU8.slice(body, body + size),
    }),

  bokgi_progress: (fraction) => Module.host.progress(fraction),

  bokgi_font__deps: ["$lend", "$UTF8ToString"],
  bokgi_font: (name, size) => {
    const bytes = Module.host.font(UTF8ToString(name));
    if (!bytes) return 0;
    HEAPU32[size >> 2] = bytes.length;
    return lend(bytes);
  },

  bokgi_image__deps: ["$lend"],
  bokgi_image: (file, size, longestSide, width, height) => {
    const image = Module.host.image(HEAPU8.slice(file, file + size), longestSide);
    if (!image) return 0;
    HEAPU32[width >> 2] = image.width;
    HEAPU32[height >> 2] = image.height;
    return lend(image.data);
  },
});
