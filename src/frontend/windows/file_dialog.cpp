#include <fmt/format.h>

#include <array>
#include <utility>

#include "frontend/windows/com.h"
#include "host/paths.h"
#include "ui/kit/context.h"
#include "ui/kit/exchange.h"
// It needs windows.h first.
#include <shobjidl.h>

namespace sokoscope::ui {
namespace {

using host::ComPtr;
using PickedPath = std::optional<std::filesystem::path>;

struct {
    const void* asker = nullptr;
    PickedPath path;
} dialog_answer;

// Nothing for a place that is on no disk, such as This PC.
PickedPath path_of(const ComPtr<IShellItem>& item) {
    wchar_t* name = nullptr;
    if (item == nullptr || FAILED(item->GetDisplayName(SIGDN_FILESYSPATH, &name))) {
        return std::nullopt;
    }
    const std::unique_ptr<wchar_t, decltype(&CoTaskMemFree)> owner(name, CoTaskMemFree);
    return name;
}

// The system's dialog picks either files or folders. With this button it picks both.
class FolderButton : public host::Callee<IFileDialogEvents, IFileDialogControlEvents> {
public:
    PickedPath folder;

private:
    HRESULT STDMETHODCALLTYPE OnButtonClicked(IFileDialogCustomize* controls,
                                              DWORD /*button*/) override {
        ComPtr<IFileDialog> dialog;
        ComPtr<IShellItem> shown;
        controls->QueryInterface(IID_PPV_ARGS(&dialog));
        dialog->GetFolder(&shown);
        folder = path_of(shown);
        return folder ? dialog->Close(HRESULT_FROM_WIN32(ERROR_CANCELLED)) : S_OK;
    }

    // The rest is left to the dialog.
    // clang-format off
    HRESULT STDMETHODCALLTYPE OnFileOk(IFileDialog*) override { return S_OK; }
    HRESULT STDMETHODCALLTYPE OnFolderChanging(IFileDialog*, IShellItem*) override { return S_OK; }
    HRESULT STDMETHODCALLTYPE OnFolderChange(IFileDialog*) override { return S_OK; }
    HRESULT STDMETHODCALLTYPE OnSelectionChange(IFileDialog*) override { return S_OK; }
    HRESULT STDMETHODCALLTYPE OnTypeChange(IFileDialog*) override { return S_OK; }
    HRESULT STDMETHODCALLTYPE OnShareViolation(IFileDialog*, IShellItem*, FDE_SHAREVIOLATION_RESPONSE*) override { return E_NOTIMPL; }
    HRESULT STDMETHODCALLTYPE OnOverwrite(IFileDialog*, IShellItem*, FDE_OVERWRITE_RESPONSE*) override { return E_NOTIMPL; }
    HRESULT STDMETHODCALLTYPE OnItemSelected(IFileDialogCustomize*, DWORD, DWORD) override { return S_OK; }
    HRESULT STDMETHODCALLTYPE OnCheckButtonToggled(IFileDialogCustomize*, DWORD, BOOL) override { return S_OK; }
    HRESULT STDMETHODCALLTYPE OnControlActivating(IFileDialogCustomize*, DWORD) override { return S_OK; }
    // clang-format on
};

void set_up(IFileDialog& dialog, const FileRequest& request) {
    dialog.SetTitle(host::wide(request.title).c_str());
    FILEOPENDIALOGOPTIONS options = 0;
    dialog.GetOptions(&options);
    dialog.SetOptions(options | FOS_FORCEFILESYSTEM | FOS_NOCHANGEDIR);

    if (!request.endings.empty()) {
        const std::wstring patterns =
            host::wide(fmt::format("*{}", fmt::join(request.endings, ";*")));
        const std::array<COMDLG_FILTERSPEC, 2> kinds{
            {{patterns.c_str(), patterns.c_str()}, {L"All files", L"*.*"}}};
        dialog.SetFileTypes(kinds.size(), kinds.data());
    }
    if (request.save_as) {
        const std::wstring name = host::wide(*request.save_as);
        dialog.SetFileName(name.c_str());
        dialog.SetDefaultExtension(name.substr(name.rfind(L'.') + 1).c_str());
    }
    if (ComPtr<IShellItem> start;
        !request.folder.empty() &&
        SUCCEEDED(SHCreateItemFromParsingName(absolute_path(request.folder).c_str(), nullptr,
                                              IID_PPV_ARGS(&start)))) {
        dialog.SetFolder(start.Get());
    }
    if (ComPtr<IFileDialogCustomize> controls;
        request.folders_too && SUCCEEDED(dialog.QueryInterface(IID_PPV_ARGS(&controls)))) {
        controls->AddPushButton(1, L"Open this folder");
    }
}

}  // namespace

// The dialog is modal: the frame goes on when it has closed.
bool show_host_picker(const FileRequest& request, const void* asker) {
    FolderButton button;
    ComPtr<IFileDialog> dialog;
    if (FAILED(CoCreateInstance(request.save_as ? CLSID_FileSaveDialog : CLSID_FileOpenDialog,
                                nullptr, CLSCTX_INPROC_SERVER, IID_PPV_ARGS(&dialog)))) {
        return false;
    }
    set_up(*dialog.Get(), request);
    DWORD listening = 0;
    dialog->Advise(&button, &listening);
    ComPtr<IShellItem> chosen;
    if (SUCCEEDED(dialog->Show(GetActiveWindow()))) {
        dialog->GetResult(&chosen);
    }
    dialog->Unadvise(listening);
    dialog_answer = {asker, button.folder ? button.folder : path_of(chosen)};
    redraw_in(0);
    return true;
}

PickedPath take_picked_file(const void* asker) {
    return asker == dialog_answer.asker ? std::exchange(dialog_answer.path, {}) : std::nullopt;
}

}  // namespace sokoscope::ui
