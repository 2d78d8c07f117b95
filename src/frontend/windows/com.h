#pragma once

#include "host/windows/win32.h"
// These need windows.h first.
#include <ole2.h>
#include <shellapi.h>
#include <wrl/client.h>

namespace sokoscope::host {

using Microsoft::WRL::ComPtr;

// No interface of COM has a virtual destructor.
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wnon-virtual-dtor"

// An object of ours that Windows calls. It outlives those calls, so it counts no references.
template <typename... Interfaces>
class Callee : public Interfaces... {
public:
    virtual ~Callee() = default;

    HRESULT STDMETHODCALLTYPE QueryInterface(REFIID wanted, void** found) override {
        *found = nullptr;
        (offer<Interfaces>(wanted, found), ...);
        return *found != nullptr ? S_OK : E_NOINTERFACE;
    }
    ULONG STDMETHODCALLTYPE AddRef() override { return 1; }
    ULONG STDMETHODCALLTYPE Release() override { return 1; }

private:
    template <typename Interface>
    void offer(REFIID wanted, void** found) {
        if (wanted == __uuidof(Interface) || wanted == __uuidof(IUnknown)) {
            *found = static_cast<Interface*>(this);
        }
    }
};

#pragma GCC diagnostic pop

}  // namespace sokoscope::host
