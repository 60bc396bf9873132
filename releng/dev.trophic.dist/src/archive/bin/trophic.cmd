@echo off
rem Runs the command line.
setlocal
set "java=java"
if defined JAVA_HOME set "java=%JAVA_HOME%\bin\java"
"%java%" -XX:+UseParallelGC -XX:MaxRAMPercentage=60 %TROPHIC_JAVA_OPTIONS% -jar "%~dp0..\lib\trophic.jar" %*
exit /b %errorlevel%
