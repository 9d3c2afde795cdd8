// What guides are made into. Each adds its files, and any warnings, to the tutorial.
#pragma once

#include <span>
#include <string>

#include "render/guides/guide.h"

namespace bokgi::guides {

// The Markdown and its figures' files.
void AddMarkdown(const Guide& guide, const std::string& figure_extension, Tutorial& tutorial);
// Plain HTML and its PNG files.
void AddBlogPost(const Guide& guide, Tutorial& tutorial);
// One file each, named for the first guide.
void AddPage(std::span<const Guide> guides, Tutorial& tutorial);
void AddHandout(std::span<const Guide> guides, Tutorial& tutorial);

}  // namespace bokgi::guides
