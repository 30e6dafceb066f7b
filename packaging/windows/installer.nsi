; Installs the app for the user who runs it, with no administrator. scripts/windows runs this in the build folder.
Target amd64-unicode
SetCompressor /SOLID lzma
; Large enough to see that the player's libraries are the app's again.
SetCompressorDictSize 128
RequestExecutionLevel user
ManifestDPIAware true

!include MUI2.nsh

Name Tricade
OutFile tricade-${VERSION}-setup.exe
; There is no choice of folder, since the uninstaller removes this one whole.
InstallDir $LOCALAPPDATA\Programs\Tricade

!define MUI_ICON ${SOURCE}/packaging/windows/leaf.ico
!define MUI_UNICON ${SOURCE}/packaging/windows/leaf.ico
!define MUI_FINISHPAGE_RUN $INSTDIR\tricade.exe
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE Spanish
!insertmacro MUI_LANGUAGE Japanese

!define UNINSTALL_KEY Software\Microsoft\Windows\CurrentVersion\Uninstall\Tricade
!define PLAYER tricade-player-${VERSION}-windows

Section
    SetOutPath $INSTDIR
    File tricade.exe
    File /r portable/*
    SetOutPath $INSTDIR\${PLAYER}
    File /r ${PLAYER}/*
    SetOutPath $INSTDIR
    WriteUninstaller $INSTDIR\uninstall.exe
    CreateShortcut $SMPROGRAMS\Tricade.lnk $INSTDIR\tricade.exe

    WriteRegStr HKCU Software\Classes\Tricade.File\DefaultIcon "" $INSTDIR\tricade.exe
    WriteRegStr HKCU Software\Classes\Tricade.File\shell\open\command "" '"$INSTDIR\tricade.exe" "%1"'
    WriteRegStr HKCU Software\Classes\.tcgame "" Tricade.File
    WriteRegStr HKCU Software\Classes\.tcruns "" Tricade.File
    WriteRegStr HKCU Software\Classes\.tricade "" Tricade.File

    WriteRegStr HKCU ${UNINSTALL_KEY} DisplayName Tricade
    WriteRegStr HKCU ${UNINSTALL_KEY} DisplayVersion ${VERSION}
    WriteRegStr HKCU ${UNINSTALL_KEY} DisplayIcon $INSTDIR\tricade.exe
    WriteRegStr HKCU ${UNINSTALL_KEY} UninstallString '"$INSTDIR\uninstall.exe"'
SectionEnd

; Projects, scores and settings are kept elsewhere, and stay.
Section Uninstall
    RMDir /r $LOCALAPPDATA\Programs\Tricade
    Delete $SMPROGRAMS\Tricade.lnk
    DeleteRegKey HKCU Software\Classes\Tricade.File
    DeleteRegKey HKCU Software\Classes\.tcgame
    DeleteRegKey HKCU Software\Classes\.tcruns
    DeleteRegKey HKCU Software\Classes\.tricade
    DeleteRegKey HKCU ${UNINSTALL_KEY}
SectionEnd
