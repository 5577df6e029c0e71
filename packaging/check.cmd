@echo off
rem Installs what is missing, builds Gavestan, and runs the tests. Arguments go to ctest.
call "%~dp0windows\in-msys2.cmd" "%~dp0..\check" %*
exit /b %errorlevel%
