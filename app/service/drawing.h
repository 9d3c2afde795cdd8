// The routes that draw figures and guides.
#pragma once

#include "app/service/request.h"
#include "bokgi/render.h"

namespace bokgi::service {

// A `step` of the game in the body, in a `format`.
BoardReply DrawLine(const Request& request);
// These two take a Parcel with a game's `text`, and the `words` of a fence line.
BoardReply DrawFigure(const Request& request);
// The same figure as a block for a guide.
BoardReply WriteBlock(const Request& request);
// These two take a Parcel whose first file is the guide.
BoardReply PreviewGuide(const Request& request);
BoardReply MakeGuide(const Request& request);

// A download, with the picture's warnings.
BoardReply PictureReply(Picture picture);

}  // namespace bokgi::service
