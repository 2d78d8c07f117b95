# The toolchain for Windows: Debian's MinGW, in the variant that has std::thread.

set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR x86_64)
set(CMAKE_C_COMPILER x86_64-w64-mingw32-gcc-posix)
set(CMAKE_CXX_COMPILER x86_64-w64-mingw32-g++-posix)
set(CMAKE_RC_COMPILER x86_64-w64-mingw32-windres)
# Otherwise g++ 12 trusts an inline function to leave alone the registers that its own copy does,
# though the linker may take another source's copy.
set(CMAKE_CXX_FLAGS_INIT -fno-ipa-ra)
set(CMAKE_CROSSCOMPILING_EMULATOR ${CMAKE_CURRENT_LIST_DIR}/../tests/wine/wine)
