// Emscripten compiles its own std::string to be small, and then appending a character is several
// calls. The linker takes this one first.
#include <string>

template class std::basic_string<char>;
