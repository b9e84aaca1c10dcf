; The Windows installer, for one user: `python3 packaging/run.py installer`.
; The GM's nights are in another folder, and nothing here names it.

!if /FileExists "${NSISDIR}/Stubs/lzma_solid-amd64-unicode"
  Target amd64-unicode ; where NSIS has it, as a Wine may run no 32-bit program
!else
  Unicode true
!endif
SetCompressor /SOLID lzma
RequestExecutionLevel user
ManifestDPIAware true

!include LogicLib.nsh
!include MUI2.nsh
!include WinVer.nsh

!define PROGRAM "$INSTDIR\tabletop.exe"
!define LISTING "Software\Microsoft\Windows\CurrentVersion\Uninstall\Tabletop"
!define CLASSES "Software\Classes"

Name "Tabletop"
OutFile "${OUT}"
InstallDir "$LOCALAPPDATA\Programs\Tabletop"
InstallDirRegKey HKCU "${LISTING}" InstallLocation
BrandingText "Tabletop ${VERSION}"

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_WELCOMEFINISHPAGE_BITMAP "${PICTURE}"
!define MUI_WELCOMEPAGE_TITLE "Tabletop ${VERSION}"
!define MUI_WELCOMEPAGE_TEXT "Cards and dice for story games, on your laptop and on the wall.$\n$\nIt is installed for \
  you alone, and needs no administrator. If you have it already, your nights and scenarios stay as they are."
!define MUI_FINISHPAGE_TITLE "Tabletop is ready"
!define MUI_FINISHPAGE_TEXT "It is in the Start menu. A double click on a .tabletop pack opens it too."
!define MUI_FINISHPAGE_RUN "${PROGRAM}"
!define MUI_FINISHPAGE_RUN_TEXT "Open Tabletop now"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "This removes the program. Your nights, scenarios and pictures stay on this computer."
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

; Only what the installer brings, by name: the folder may hold a file of the GM's.
!macro RemoveProgram
  ${DoWhile} ${FileExists} "${PROGRAM}"
    ClearErrors
    FileOpen $0 "${PROGRAM}" a ; which fails while it runs
    ${IfNot} ${Errors}
      FileClose $0
      Delete "${PROGRAM}"
      RMDir /r "$INSTDIR\_internal"
      RMDir /r "$INSTDIR\licences"
      ${Break}
    ${EndIf}
    MessageBox MB_RETRYCANCEL|MB_ICONINFORMATION "Tabletop is open. Close it, then press Retry." /SD IDCANCEL IDRETRY +2
    Abort "Nothing was changed."
  ${Loop}
!macroend

!macro TellExplorer
  System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)" ; SHCNE_ASSOCCHANGED
!macroend

Function .onInit
  ${IfNot} ${AtLeastWin10}
    MessageBox MB_OK|MB_ICONSTOP "Tabletop needs Windows 10 or later." /SD IDOK
    Abort
  ${EndIf}
FunctionEnd

Section
  !insertmacro RemoveProgram
  SetOutPath "$INSTDIR"
  File /r "${FILES}"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  SetOutPath "$DOCUMENTS" ; where the program starts, and so where it offers to save
  CreateShortcut "$SMPROGRAMS\Tabletop.lnk" "${PROGRAM}"

  WriteRegStr HKCU "${CLASSES}\.tabletop" "" Tabletop.Pack
  WriteRegStr HKCU "${CLASSES}\Tabletop.Pack" "" "Tabletop pack"
  WriteRegStr HKCU "${CLASSES}\Tabletop.Pack\DefaultIcon" "" '"${PROGRAM}",0'
  WriteRegStr HKCU "${CLASSES}\Tabletop.Pack\shell\open\command" "" '"${PROGRAM}" open "%1"'
  !insertmacro TellExplorer

  WriteRegStr HKCU "${LISTING}" DisplayName Tabletop
  WriteRegStr HKCU "${LISTING}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${LISTING}" DisplayIcon "${PROGRAM}"
  WriteRegStr HKCU "${LISTING}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${LISTING}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegStr HKCU "${LISTING}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
  WriteRegDWORD HKCU "${LISTING}" EstimatedSize ${KILOBYTES}
  WriteRegDWORD HKCU "${LISTING}" NoModify 1
  WriteRegDWORD HKCU "${LISTING}" NoRepair 1
SectionEnd

Section Uninstall
  !insertmacro RemoveProgram
  Delete "$SMPROGRAMS\Tabletop.lnk"
  ReadRegStr $0 HKCU "${CLASSES}\.tabletop" ""
  ${If} $0 == Tabletop.Pack
    DeleteRegKey HKCU "${CLASSES}\.tabletop"
  ${EndIf}
  DeleteRegKey HKCU "${CLASSES}\Tabletop.Pack"
  DeleteRegKey HKCU "${LISTING}"
  !insertmacro TellExplorer
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
SectionEnd
