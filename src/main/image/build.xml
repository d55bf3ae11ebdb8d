<?xml version="1.0" encoding="UTF-8"?>
<!-- Builds the runtime image with jlink, and packages it. Maven calls these targets with its properties and class path. -->
<project name="image" xmlns:if="ant:if">
  <dirname property="here" file="${ant.file.image}"/>
  <property name="target" location="${project.build.directory}"/>
  <property name="image" location="${target}/fangkuai"/>
  <property name="release" value="fangkuai-${project.version}-${system}"/>
  <property name="main" value="org.fangkuai/org.fangkuai.cli.Main"/>
  <property name="icon.png" location="${here}/../resources/org/fangkuai/ui/window/icon-256.png"/>

  <!-- The JVM options for the game window, which are linked into the image. The optimising compiler would slow the
       first frame by a third, so it waits until a method has run 30 times as often as usual. Only a search gets that far.
       A small young generation keeps both garbage collection pauses and memory use small. -->
  <property name="late.optimising"
            value="-XX:Tier4InvocationThreshold=150000 -XX:Tier4MinInvocationThreshold=50000 -XX:Tier4CompileThreshold=500000 -XX:Tier4BackEdgeThreshold=2000000"/>
  <property name="window.options"
            value="${quiet.jvm} --enable-native-access=${native.modules} ${late.optimising} -XX:+UseSerialGC -Xms128m -Xmn12m -Xmx1g -XX:-UsePerfData"/>

  <!-- The JVM options that the launchers add for CPU-heavy subcommands. The thresholds are the JVM's defaults. -->
  <property name="command.options"
            value="-XX:Tier4InvocationThreshold=5000 -XX:Tier4MinInvocationThreshold=600 -XX:Tier4CompileThreshold=15000 -XX:Tier4BackEdgeThreshold=40000 -Xms128m -Xmn64m"/>

  <condition property="windows"><os family="windows"/></condition>
  <condition property="mac"><os family="mac"/></condition>
  <condition property="linux"><os name="Linux"/></condition>

  <condition property="can.train">
    <and><isset property="linux"/><javaversion atleast="25"/><available file="/usr/bin/xvfb-run"/></and>
  </condition>

  <target name="link" depends="jlink, unpack, furnish, furnish-linux, archive-classes, train"/>

  <!-- The modules leave out the native libraries, which the next target unpacks. They also leave out AWT, Swing and XSLT. -->
  <target name="jlink">
    <delete dir="${image}"/>
    <exec executable="${java.home}/bin/java" failonerror="true">
      <arg file="${here}/UnusedClasses.java"/>
      <arg file="${target}/unused-classes.txt"/>
    </exec>
    <exec executable="${java.home}/bin/jlink" dir="${target}" failonerror="true">
      <arg value="--module-path"/>
      <arg pathref="maven.runtime.classpath"/>
      <arg value="--add-modules=org.fangkuai"/>
      <arg value="--add-options=${window.options}"/>
      <arg value="--exclude-resources=regex:.*/org/sqlite/native/.*|/javafx.graphics/[^/]*[.](so|dll|dylib),@unused-classes.txt"/>
      <arg value="--exclude-files=regex:.*/lib(awt.*|jawt|fontmanager|lcms|javajpeg|mlib_image|splashscreen|freetype)[.]so"/>
      <arg line="${jlink.shrink}"/>
      <arg value="--no-header-files"/>
      <arg value="--no-man-pages"/>
      <arg value="--output=${image}"/>
    </exec>
  </target>

  <!-- A native library or a font inside a module would be copied to the temporary or the home folder at each start. That
       folder may be missing or read-only, and a killed game would leave the copies behind. -->
  <target name="unpack">
    <condition property="natives" value="${image}/bin" else="${image}/lib"><isset property="windows"/></condition>
    <condition property="javafx.natives" value="${natives}/javafx" else="${natives}"><isset property="windows"/></condition>
    <unpack dest="${javafx.natives}" jars="javafx-graphics-*.jar" files="*.so *.dll *.dylib"/>
    <unpack dest="${natives}" jars="lwjgl-*.jar" files="**/*.so **/*.dll **/*.dylib"/>
    <unpack dest="${natives}" jars="sqlite-jdbc-*.jar" files="org/sqlite/native/${sqlite.natives}/*"/>
    <unpack dest="${image}/fonts" jars="ikonli-*.jar" files="**/*.ttf"/>
    <copy todir="${image}/fonts" flatten="true">
      <fileset dir="${project.build.outputDirectory}" includes="**/*.ttf"/>
    </copy>
  </target>

  <macrodef name="unpack">
    <attribute name="dest"/>
    <attribute name="jars"/>
    <attribute name="files"/>
    <sequential>
      <unzip dest="@{dest}">
        <restrict>
          <path refid="maven.runtime.classpath"/>
          <name name="*@{jars}"/>
        </restrict>
        <patternset includes="@{files}"/>
        <flattenmapper/>
      </unzip>
    </sequential>
  </macrodef>

  <!-- Adds the launchers and licences. The launcher that jlink generates fails in a path with spaces and through a symbolic link. -->
  <target name="furnish">
    <copy todir="${image}/bin">
      <fileset dir="${here}/bin"/>
      <filterset>
        <filter token="MAIN" value="${main}"/>
        <filter token="COMMAND_OPTIONS" value="${command.options}"/>
      </filterset>
    </copy>
    <chmod file="${image}/bin/fangkuai" perm="755"/>
    <copy file="${basedir}/LICENSE" todir="${image}"/>
    <copy file="${here}/legal/THIRD-PARTY.txt" todir="${image}/legal"/>
    <unzip src="${org.xerial:sqlite-jdbc:jar}" dest="${image}/legal">
      <patternset includes="**/LICENSE*"/>
      <flattenmapper/>
    </unzip>
    <move file="${image}/legal/LICENSE" tofile="${image}/legal/Apache-2.0.txt"/>
  </target>

  <!-- If strip (from binutils) is not installed, the JVM library keeps 4 MB of symbols. -->
  <target name="furnish-linux" if="linux">
    <exec executable="strip" failifexecutionfails="false">
      <arg file="${image}/lib/server/libjvm.so"/>
    </exec>
    <copy todir="${image}/share">
      <fileset dir="${here}/linux/share"/>
    </copy>
    <copy file="${here}/icon/icon.svg" tofile="${image}/share/fangkuai.svg"/>
    <copy file="${icon.png}" tofile="${image}/share/fangkuai.png"/>
  </target>

  <!-- The class data archive is written to the JVM's default location, so it still works when the image is moved.
       A listed class that does not exist is skipped. -->
  <target name="archive-classes">
    <exec executable="${image}/bin/java" failonerror="true" output="${target}/class-data.log">
      <arg value="-Xshare:dump"/>
      <arg value="-XX:SharedClassListFile=${here}/classes.txt"/>
      <arg value="--module=${main}"/>
    </exec>
  </target>

  <!-- The ahead-of-time cache of JDK 25 holds linked classes and profiles, and is made from a run of the real window. It takes the place
       of the class data archive, so that every launcher finds it. Without a virtual display, the archive stays. -->
  <target name="train" if="can.train">
    <property name="training" location="${target}/training"/>
    <delete dir="${training}"/>
    <mkdir dir="${training}"/>
    <exec executable="xvfb-run" output="${training}/record.log" resultproperty="training.result">
      <arg value="--auto-servernum"/>
      <!-- The status 124 means that the window was still open when its time was up. -->
      <arg line="sh -c 'timeout 10 &quot;$@&quot;; test $? = 124' sh"/>
      <arg file="${image}/bin/java"/>
      <arg line="-XX:AOTMode=record"/>
      <arg value="-XX:AOTConfiguration=${training}/configuration"/>
      <arg line="--module=${main} --lang en --data-dir"/>
      <arg file="${training}/data"/>
    </exec>
    <condition property="trained"><equals arg1="${training.result}" arg2="0"/></condition>
    <exec executable="${image}/bin/java" failonerror="true" output="${training}/create.log" if:set="trained">
      <arg value="-XX:AOTMode=create"/>
      <arg value="-XX:AOTConfiguration=${training}/configuration"/>
      <arg value="-XX:AOTCache=${training}/cache"/>
      <arg value="--module=${main}"/>
    </exec>
    <move file="${training}/cache" tofile="${image}/lib/server/classes.jsa" if:set="trained"/>
  </target>

  <presetdef name="jpackage">
    <exec executable="${java.home}/bin/jpackage" dir="${target}" failonerror="true">
      <arg line="--name Fangkuai --module ${main} --vendor 'The Fangkuai contributors'"/>
      <arg line="--description 'A falling-block game'"/>
      <arg value="--runtime-image"/>
      <arg file="${image}"/>
    </exec>
  </presetdef>

  <target name="archive" depends="archive-unix, archive-windows"/>

  <target name="archive-unix" unless="windows">
    <exec executable="tar" dir="${target}" failonerror="true">
      <arg line="-czf ${release}.tar.gz fangkuai"/>
    </exec>
  </target>

  <!-- Fangkuai.exe has no console and so prints nothing in a terminal. This describes fangkuai-cli.exe, which does. -->
  <target name="console-launcher" if="windows">
    <copy file="${here}/console-launcher.properties" todir="${target}" overwrite="true">
      <filterset>
        <filter token="COMMAND_OPTIONS" value="${command.options}"/>
      </filterset>
    </copy>
    <property name="console.launcher" value="--add-launcher fangkuai-cli=console-launcher.properties"/>
  </target>

  <!-- jpackage adds Fangkuai.exe, which starts by a double click. The image becomes its "runtime" folder. -->
  <target name="archive-windows" depends="console-launcher" if="windows">
    <delete dir="${target}/portable"/>
    <jpackage>
      <arg line="--type app-image --app-version ${project.version} ${console.launcher} --icon"/>
      <arg file="${here}/icon/fangkuai.ico"/>
      <arg value="--dest"/>
      <arg file="${target}/portable"/>
    </jpackage>
    <zip destfile="${target}/${release}.zip" basedir="${target}/portable"/>
  </target>

  <target name="installer" depends="deb, msi, dmg"/>

  <target name="deb" if="linux">
    <jpackage>
      <arg line="--type deb --app-version ${project.version} --linux-package-name fangkuai --icon"/>
      <arg file="${icon.png}"/>
      <arg value="--license-file"/>
      <arg file="${basedir}/LICENSE"/>
      <arg value="--resource-dir"/>
      <arg file="${here}/linux/deb"/>
    </jpackage>
  </target>

  <!-- Windows uses the upgrade UUID to find and replace an older version, so it must never change. -->
  <target name="msi" depends="console-launcher" if="windows">
    <jpackage>
      <arg line="--type msi --app-version ${project.version} --win-menu --win-shortcut --win-per-user-install"/>
      <arg line="--win-upgrade-uuid 6f1c2a54-83d7-4b0e-9a35-c47e1d90b8f2 ${console.launcher} --icon"/>
      <arg file="${here}/icon/fangkuai.ico"/>
      <arg value="--file-associations"/>
      <arg file="${here}/replays.properties"/>
    </jpackage>
  </target>

  <!-- macOS rejects a version that begins with 0, so this installer uses jpackage's default version, 1.0. -->
  <target name="dmg" if="mac">
    <jpackage>
      <arg line="--type dmg --mac-package-identifier org.fangkuai --icon"/>
      <arg file="${here}/icon/fangkuai.icns"/>
    </jpackage>
  </target>
</project>
