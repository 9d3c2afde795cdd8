#include "core/io/xml.h"

#include <expat.h>

#include <algorithm>
#include <memory>

namespace bokgi {
namespace {

struct XmlReading {
  XML_Parser parser;
  const XmlHandlers& handlers;
  std::string text{};
  XmlAttributes attributes{};
};

XmlReading& ReadingOf(void* data) { return *static_cast<XmlReading*>(data); }

std::string_view LocalName(std::string_view name) { return name.substr(name.find(':') + 1); }

void OnOpen(void* data, const XML_Char* name, const XML_Char** attributes) {
  XmlReading& reading = ReadingOf(data);
  reading.text.clear();
  reading.attributes.clear();
  for (; *attributes != nullptr; attributes += 2)
    reading.attributes.emplace_back(LocalName(attributes[0]), attributes[1]);
  if (reading.handlers.open) reading.handlers.open(LocalName(name), reading.attributes);
}

void OnClose(void* data, const XML_Char* name) {
  XmlReading& reading = ReadingOf(data);
  if (reading.handlers.close) reading.handlers.close(LocalName(name), reading.text);
  reading.text.clear();
}

void OnText(void* data, const XML_Char* text, int size) {
  ReadingOf(data).text.append(text, static_cast<std::size_t>(size));
}

void OnDocumentType(void* data, const XML_Char* /*name*/, const XML_Char* /*system*/,
                    const XML_Char* /*id*/, int /*subset*/) {
  XML_StopParser(ReadingOf(data).parser, XML_FALSE);
}

}  // namespace

std::optional<std::string> ReadXml(std::string_view text, const XmlHandlers& handlers) {
  const std::unique_ptr<XML_ParserStruct, void (*)(XML_Parser)> parser(XML_ParserCreate("UTF-8"),
                                                                       XML_ParserFree);
  XmlReading reading{parser.get(), handlers};
  XML_SetUserData(parser.get(), &reading);
  XML_SetElementHandler(parser.get(), OnOpen, OnClose);
  XML_SetCharacterDataHandler(parser.get(), OnText);
  XML_SetStartDoctypeDeclHandler(parser.get(), OnDocumentType);
  if (XML_Parse(parser.get(), text.data(), static_cast<int>(text.size()), XML_TRUE) ==
      XML_STATUS_OK)
    return std::nullopt;
  return XML_ErrorString(XML_GetErrorCode(parser.get()));
}

std::string_view AttributeNamed(const XmlAttributes& attributes, std::string_view name) {
  const auto found = std::ranges::find(attributes, name, &XmlAttributes::value_type::first);
  return found == attributes.end() ? "" : found->second;
}

}  // namespace bokgi
