# How everything is compiled and linked for Windows.

enable_language(RC)
# A unity source has more sections than a plain object file can number.
add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-Wa,-mbig-obj>)
# Windows 10. A source that includes SDL before all else would get the declarations of Windows 2003.
add_compile_definitions($<$<COMPILE_LANGUAGE:CXX>:_WIN32_WINNT=0x0A00>)
# Every thread gets the stack that it has on Linux.
add_link_options(-static -s LINKER:--stack,8388608)
