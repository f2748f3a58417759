#!/bin/sh
# Puts Python for Windows, and what the moderator needs, in a folder. It needs micromamba and MinGW's gcc.
set -eu
micromamba create --quiet --yes --prefix "$PWD/$1" --platform win-64 --channel conda-forge python=3.11
# Wine 8 lacks this DLL, of which pydantic needs one function.
x86_64-w64-mingw32-gcc -shared -o "$1/bcryptprimitives.dll" -x c - -ladvapi32 <<'END'
#include <windows.h>
#include <ntsecapi.h>
__declspec(dllexport) BOOL WINAPI ProcessPrng(PBYTE data, SIZE_T size) { return RtlGenRandom(data, size); }
END
