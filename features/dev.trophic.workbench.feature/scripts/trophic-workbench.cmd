@echo off
rem Starts the workbench: trophic-workbench [FILE]
setlocal
set "java=javaw"
if defined JAVA_HOME set "java=%JAVA_HOME%\bin\javaw"
if not defined TROPHIC_WORKSPACE set "TROPHIC_WORKSPACE=%USERPROFILE%\trophic-workspace"
if not "%~1"=="" if not exist "%~1" goto missing
for %%j in ("%~dp0plugins\org.eclipse.equinox.launcher_*.jar") do set "launcher=%%~fj"
start "" "%java%" -XX:+UseZGC -Xms512m "-Dtrophic.open=%~f1" %TROPHIC_JAVA_OPTIONS% -jar "%launcher%" -data "%TROPHIC_WORKSPACE%"
exit /b

:missing
echo trophic: error: there is no file "%~1" 1>&2
exit /b 2
