// What the module asks of the JavaScript around it. host.js has the other side.
#pragma once

#include <cstddef>
#include <cstdint>

extern "C" {

void bokgi_reply(int status, const char* type, const char* note, const char* body,
                 std::size_t size);
void bokgi_progress(double fraction);

// The host may need time for these two. It then gives null, and makes the call again once it is
// ready. What they return is from malloc.
unsigned char* bokgi_font(const char* name, std::size_t* size);
// Red, green, blue and alpha.
std::uint8_t* bokgi_image(const char* file, std::size_t size, int longest_side, int* width,
                          int* height);
}
