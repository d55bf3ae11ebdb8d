@echo off
"%~dp0java.exe" @JVM_OPTIONS@ -m org.fangkuai/org.fangkuai.cli.Main %*
