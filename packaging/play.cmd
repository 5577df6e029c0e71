@echo off
rem Installs what is missing, builds Gavestan, and runs it with the arguments given.
call "%~dp0windows\in-msys2.cmd" "%~dp0..\play" %*
exit /b %errorlevel%
