@echo off
rem Runs the command line.
setlocal
set "java=java"
if defined JAVA_HOME set "java=%JAVA_HOME%\bin\java"
"%java%" -Xlog:disable -Xlog:all=warning:stderr -XX:+UseSerialGC -XX:MaxRAMPercentage=60 -Xmn48m %TROPHIC_JAVA_OPTIONS% -jar "%~dp0..\lib\trophic.jar" %*
exit /b %errorlevel%
