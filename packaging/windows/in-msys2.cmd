@echo off
rem in-msys2.cmd SCRIPT ARGUMENT...: runs a shell script in MSYS2, whose packages include a compiler and Qt.
rem Set MSYS2_ROOT if yours is not in the usual place.
setlocal
if not defined MSYS2_ROOT set "MSYS2_ROOT=%SystemDrive%\msys64"
if exist "%MSYS2_ROOT%\usr\bin\bash.exe" goto run

echo Installing with winget: MSYS2
winget install --exact --id MSYS2.MSYS2 --source winget --location "%MSYS2_ROOT%"
if exist "%MSYS2_ROOT%\usr\bin\bash.exe" goto run
echo MSYS2 could not be installed. Get it from https://www.msys2.org, then try again. 1>&2
exit /b 1

:run
set MSYSTEM=UCRT64
rem Without this, a login shell leaves the caller's folder.
set CHERE_INVOKING=1
rem An upgrade of MSYS2's own core ends every shell, so the first try at installing gets a shell to itself.
"%MSYS2_ROOT%\usr\bin\bash.exe" --login -c "exec sh \"$(cygpath \"$0\")\"" "%~dp0..\dependencies.sh" 1>&2
"%MSYS2_ROOT%\usr\bin\bash.exe" --login -c "exec sh \"$(cygpath \"$0\")\" \"$@\"" %*
exit /b %errorlevel%
