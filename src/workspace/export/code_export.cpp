#include "workspace/export/code_export.hpp"

#include "os/folders.hpp"
#include "output/jobs/port_job.hpp"
#include "workspace/export/export_form.hpp"

namespace noiselab {

void CodeExport::update(Model& model) {
    const SharedRenderer renderer = model.viewer().pictureRenderer();
    const auto& shown = model.player().preview().shown();
    if (renderer == nullptr || !shown || form.name.empty()) {
        request_ = {};
        result_ = form.name.empty() ? error("no-name", "give the file a name")
                                    : error("no-picture", "there is no code to export until the shader compiles");
        current_ = true;
        return;
    }
    port::Request wanted = portRequest(form.target, *renderer, shown->inputs, *shown->parameters, output(model));
    const std::size_t last = renderer->sketch().passes.size() - 1;
    wanted.pass =
        form.target == port::Target::ThreeJs ? std::nullopt : std::optional(std::min(form.pass.value_or(last), last));
    if (isReady(coming_)) {
        result_ = coming_.get();
    }
    if (wanted != request_ && !coming_.valid()) {
        if (!worker_) {
            worker_.emplace(1);
        }
        request_ = wanted;
        coming_ = worker_->submit([wanted] { return port::portSketch(wanted); });
    }
    current_ = !coming_.valid();
}

std::vector<std::string> CodeExport::passNames() const {
    std::vector<std::string> names;
    if (request_.sketch && request_.sketch->passes.size() > 1 && form.target != port::Target::ThreeJs) {
        for (const Pass& pass : request_.sketch->passes) {
            names.push_back(pass.name);
        }
    }
    return names;
}

std::filesystem::path CodeExport::output(Model& model) const {
    return pictureFolder(model.state().picture) / (form.name + std::string(port::factsOf(form.target).extension));
}

Status CodeExport::save(Model& model) const {
    const std::filesystem::path path = output(model);
    std::error_code reportedWhenWritten;
    std::filesystem::create_directories(path.parent_path(), reportedWhenWritten);
    const auto saved = savePorted(**result(), *request_.sketch, model.subject().key, path,
                                  form.replaces ? IfExists::Replace : IfExists::PickNewName);
    if (saved) {
        model.notices().add(note("saved", "Saved {}", abbreviateHome(*saved)));
    }
    return saved.status();
}

} // namespace noiselab
