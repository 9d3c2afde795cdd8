// bokgi._core, which the package's Python wraps. bokgi/_core.pyi lists what it has.
#pragma once

#include <pybind11/pybind11.h>
#include <pybind11/stl.h>
#include <pybind11/stl/filesystem.h>

#include <functional>
#include <string>

#include "bokgi/inputs.h"

namespace bokgi::python {

namespace py = pybind11;

// Of messages, reports and pictures.
Language CurrentLanguage();
bool IsLanguageChosen();

// As pybind11's gil_scoped_release, but a daemon thread that outlives the interpreter only stops.
class WithoutGil {
 public:
  WithoutGil();
  WithoutGil(const WithoutGil&) = delete;
  WithoutGil& operator=(const WithoutGil&) = delete;
  ~WithoutGil();
};

// These two are for a call that runs WithoutGil.
void WithGil(const std::function<void()>& work);
// Throws what a signal's handler raises, as Ctrl-C's does.
bool CheckSignals(const Progress& progress);

// Each is in the file of its name.
void BindRecords(py::module_& module);
void BindJobs(py::module_& module);
void BindStreams(py::module_& module);

}  // namespace bokgi::python
