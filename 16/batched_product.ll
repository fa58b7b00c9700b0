declare i64 @thalweg_poll(i64)
declare <8 x double> @llvm.fma.v8f64(<8 x double>, <8 x double>, <8 x double>)
declare i64 @thalweg_fork(i64, i64, i64, i64, i64, i64)
define  i64 @kernel(i64 %a0) #0 {
  %v0 = alloca i64
  %v1 = alloca i64
  %v81 = alloca i1
  %v113 = alloca [4 x i64], align 64
  store i64 0, ptr %v0
  store i64 524288, ptr %v1
  %v3 = inttoptr i64 %a0 to ptr
  %v4 = getelementptr i8, ptr %v3, i64 88
  %v5 = load i64, ptr %v4
  %v6 = inttoptr i64 %v5 to ptr
  %v7 = getelementptr i8, ptr %v3, i64 80
  %v8 = load i64, ptr %v7
  %v9 = add i64 %a0, 80
  %v10 = inttoptr i64 %v9 to ptr
  %v11 = getelementptr i8, ptr %v10, i64 16
  %v12 = load i64, ptr %v11
  %v13 = getelementptr i8, ptr %v10, i64 24
  %v14 = load i64, ptr %v13
  %v15 = inttoptr i64 %v12 to ptr
  %v16 = load i64, ptr %v15
  %v17 = inttoptr i64 %v14 to ptr
  %v18 = load i64, ptr %v17
  %v19 = getelementptr i8, ptr %v15, i64 8
  %v20 = load i64, ptr %v19
  %v21 = getelementptr i8, ptr %v17, i64 8
  %v22 = load i64, ptr %v21
  %v23 = getelementptr i8, ptr %v15, i64 16
  %v24 = load i64, ptr %v23
  %v25 = getelementptr i8, ptr %v17, i64 16
  %v26 = load i64, ptr %v25
  %v27 = getelementptr i8, ptr %v3, i64 120
  %v28 = load i64, ptr %v27
  %v29 = inttoptr i64 %v28 to ptr
  %v30 = getelementptr i8, ptr %v3, i64 112
  %v31 = load i64, ptr %v30
  %v32 = add i64 %a0, 112
  %v33 = inttoptr i64 %v32 to ptr
  %v34 = getelementptr i8, ptr %v33, i64 16
  %v35 = load i64, ptr %v34
  %v36 = getelementptr i8, ptr %v33, i64 24
  %v37 = load i64, ptr %v36
  %v38 = inttoptr i64 %v35 to ptr
  %v39 = load i64, ptr %v38
  %v40 = inttoptr i64 %v37 to ptr
  %v41 = load i64, ptr %v40
  %v42 = getelementptr i8, ptr %v38, i64 8
  %v43 = load i64, ptr %v42
  %v44 = getelementptr i8, ptr %v40, i64 8
  %v45 = load i64, ptr %v44
  %v46 = icmp eq i64 %v16, 20
  %v47 = and i1 true, %v46
  %v48 = icmp eq i64 %v18, 6144
  %v49 = icmp slt i64 20, 2
  %v50 = or i1 %v48, %v49
  %v51 = icmp eq i64 15360, 0
  %v52 = or i1 %v50, %v51
  %v53 = and i1 %v47, %v52
  %v54 = icmp eq i64 %v20, 24
  %v55 = and i1 %v53, %v54
  %v56 = icmp eq i64 %v22, 256
  %v57 = icmp slt i64 24, 2
  %v58 = or i1 %v56, %v57
  %v59 = or i1 %v58, %v51
  %v60 = and i1 %v55, %v59
  %v61 = icmp eq i64 %v24, 32
  %v62 = and i1 %v60, %v61
  %v63 = icmp eq i64 %v26, 8
  %v64 = icmp slt i64 32, 2
  %v65 = or i1 %v63, %v64
  %v66 = or i1 %v65, %v51
  %v67 = and i1 %v62, %v66
  %v68 = icmp eq i64 %v39, 32
  %v69 = and i1 %v67, %v68
  %v70 = icmp eq i64 %v41, 256
  %v71 = or i1 %v70, %v64
  %v72 = icmp eq i64 1024, 0
  %v73 = or i1 %v71, %v72
  %v74 = and i1 %v69, %v73
  %v75 = icmp eq i64 %v43, 32
  %v76 = and i1 %v74, %v75
  %v77 = icmp eq i64 %v45, 8
  %v78 = or i1 %v77, %v64
  %v79 = or i1 %v78, %v72
  %v80 = and i1 %v76, %v79
  store i1 %v80, ptr %v81
  %v82 = getelementptr i8, ptr %v10, i64 8
  %v83 = load i64, ptr %v82
  %v84 = add i64 %v83, 0
  %v85 = add i64 %v83, 122880
  %v86 = getelementptr i8, ptr %v33, i64 8
  %v87 = load i64, ptr %v86
  %v88 = add i64 %v87, 0
  %v89 = add i64 %v87, 8192
  %v90 = icmp sle i64 %v85, %v88
  %v91 = icmp sle i64 %v89, %v84
  %v92 = or i1 %v90, %v91
  %v93 = or i1 %v51, %v72
  %v94 = or i1 %v92, %v93
  %v95 = load i1, ptr %v81
  %v96 = and i1 %v95, %v94
  store i1 %v96, ptr %v81
  %v97 = load i1, ptr %v81
  %v98 = xor i1 %v97, -1
  br i1 %v98, label %b99, label %b100, !prof !0
b99:
  ret i64 -1
b101:
  br label %b100
b100:
  %v102 = load i64, ptr %v1
  %v103 = sub i64 %v102, 265880
  store i64 %v103, ptr %v1
  %v104 = load i64, ptr %v1
  %v105 = icmp slt i64 %v104, 0
  br i1 %v105, label %b106, label %b107, !prof !0
b106:
  store i64 524288, ptr %v1
  %v108 = call i64 @thalweg_poll(i64 %a0)
  %v109 = icmp slt i64 %v108, 0
  br i1 %v109, label %b110, label %b111
b110:
  store i64 %v108, ptr %v0
  br label %b2
b112:
  br label %b111
b111:
  br label %b107
b107:
  store ptr %v6, ptr %v113
  %v114 = getelementptr i8, ptr %v113, i64 8
  store i64 %v8, ptr %v114
  %v115 = getelementptr i8, ptr %v113, i64 16
  store ptr %v29, ptr %v115
  %v116 = getelementptr i8, ptr %v113, i64 24
  store i64 %v31, ptr %v116
  %v117 = ptrtoint ptr %v113 to i64
  %v118 = icmp sgt i64 20, 0
  br i1 %v118, label %b119, label %b120
b119:
  %v121 = call i64 @thalweg_fork(i64 ptrtoint (ptr @task1_line26 to i64), i64 %v117, i64 %a0, i64 20, i64 265880, i64 0)
  %v122 = icmp ne i64 %v121, 0
  br i1 %v122, label %b123, label %b124, !prof !0
b123:
  store i64 %v121, ptr %v0
  br label %b2
b125:
  br label %b124
b124:
  br label %b120
b120:
  store i64 0, ptr %v0
  br label %b2
b126:
  br label %b2
b2:
  %v127 = load i64, ptr %v0
  ret i64 %v127
b128:
  unreachable
}
define internal i64 @task1_line26(i64 %a0, i64 %a1, i64 %a2, i64 %a3) noinline #0 {
  %v0 = alloca i64
  %v1 = alloca i64
  %v13 = alloca i64
  %v20 = alloca [6144 x i8], align 64
  %v21 = alloca i64
  %v27 = alloca <8 x double>
  %v28 = alloca <8 x double>
  %v29 = alloca <8 x double>
  %v30 = alloca <8 x double>
  %v31 = alloca <8 x double>
  %v32 = alloca <8 x double>
  %v33 = alloca <8 x double>
  %v34 = alloca <8 x double>
  %v35 = alloca <8 x double>
  %v36 = alloca <8 x double>
  %v37 = alloca <8 x double>
  %v38 = alloca <8 x double>
  %v39 = alloca <8 x double>
  %v40 = alloca <8 x double>
  %v41 = alloca <8 x double>
  %v42 = alloca <8 x double>
  %v43 = alloca <8 x double>
  %v44 = alloca <8 x double>
  %v45 = alloca <8 x double>
  %v46 = alloca <8 x double>
  %v47 = alloca <8 x double>
  %v48 = alloca <8 x double>
  %v49 = alloca <8 x double>
  %v50 = alloca <8 x double>
  %v51 = alloca i64
  %v259 = alloca i64
  store i64 0, ptr %v0
  store i64 524288, ptr %v1
  %v3 = inttoptr i64 %a0 to ptr
  %v4 = load ptr, ptr %v3
  %v5 = getelementptr i8, ptr %v3, i64 8
  %v6 = load i64, ptr %v5
  %v7 = getelementptr i8, ptr %v3, i64 16
  %v8 = load ptr, ptr %v7
  %v9 = getelementptr i8, ptr %v3, i64 24
  %v10 = load i64, ptr %v9
  %v11 = add i64 0, %a2
  %v12 = add i64 0, %a3
  store i64 %v11, ptr %v13
  br label %b14
b14:
  %v16 = load i64, ptr %v13
  %v17 = icmp sge i64 %v16, %v12
  br i1 %v17, label %b15, label %b18
b18:
  %v19 = sub i64 %v16, 0
  store i64 0, ptr %v21
  %v81 = mul i64 %v16, 6144
  %v83 = getelementptr i8, ptr %v4, i64 %v81
  br label %b22
b22:
  %v24 = load i64, ptr %v21
  %v25 = icmp sge i64 %v24, 4
  br i1 %v25, label %b23, label %b26
b26:
  store <8 x double> splat (double 0x0000000000000000), ptr %v27
  store <8 x double> splat (double 0x0000000000000000), ptr %v28
  store <8 x double> splat (double 0x0000000000000000), ptr %v29
  store <8 x double> splat (double 0x0000000000000000), ptr %v30
  store <8 x double> splat (double 0x0000000000000000), ptr %v31
  store <8 x double> splat (double 0x0000000000000000), ptr %v32
  store <8 x double> splat (double 0x0000000000000000), ptr %v33
  store <8 x double> splat (double 0x0000000000000000), ptr %v34
  store <8 x double> splat (double 0x0000000000000000), ptr %v35
  store <8 x double> splat (double 0x0000000000000000), ptr %v36
  store <8 x double> splat (double 0x0000000000000000), ptr %v37
  store <8 x double> splat (double 0x0000000000000000), ptr %v38
  store <8 x double> splat (double 0x0000000000000000), ptr %v39
  store <8 x double> splat (double 0x0000000000000000), ptr %v40
  store <8 x double> splat (double 0x0000000000000000), ptr %v41
  store <8 x double> splat (double 0x0000000000000000), ptr %v42
  store <8 x double> splat (double 0x0000000000000000), ptr %v43
  store <8 x double> splat (double 0x0000000000000000), ptr %v44
  store <8 x double> splat (double 0x0000000000000000), ptr %v45
  store <8 x double> splat (double 0x0000000000000000), ptr %v46
  store <8 x double> splat (double 0x0000000000000000), ptr %v47
  store <8 x double> splat (double 0x0000000000000000), ptr %v48
  store <8 x double> splat (double 0x0000000000000000), ptr %v49
  store <8 x double> splat (double 0x0000000000000000), ptr %v50
  store i64 0, ptr %v51
  %v86 = mul i64 %v24, 64
  %v88 = getelementptr i8, ptr %v8, i64 %v86
  br label %b52
b52:
  %v54 = load i64, ptr %v51
  %v55 = icmp sge i64 %v54, 32
  br i1 %v55, label %b53, label %b56
b56:
  %v57 = load <8 x double>, ptr %v27
  %v58 = load <8 x double>, ptr %v28
  %v59 = load <8 x double>, ptr %v29
  %v60 = load <8 x double>, ptr %v30
  %v61 = load <8 x double>, ptr %v31
  %v62 = load <8 x double>, ptr %v32
  %v63 = load <8 x double>, ptr %v33
  %v64 = load <8 x double>, ptr %v34
  %v65 = load <8 x double>, ptr %v35
  %v66 = load <8 x double>, ptr %v36
  %v67 = load <8 x double>, ptr %v37
  %v68 = load <8 x double>, ptr %v38
  %v69 = load <8 x double>, ptr %v39
  %v70 = load <8 x double>, ptr %v40
  %v71 = load <8 x double>, ptr %v41
  %v72 = load <8 x double>, ptr %v42
  %v73 = load <8 x double>, ptr %v43
  %v74 = load <8 x double>, ptr %v44
  %v75 = load <8 x double>, ptr %v45
  %v76 = load <8 x double>, ptr %v46
  %v77 = load <8 x double>, ptr %v47
  %v78 = load <8 x double>, ptr %v48
  %v79 = load <8 x double>, ptr %v49
  %v80 = load <8 x double>, ptr %v50
  %v82 = mul i64 %v54, 8
  %v84 = getelementptr i8, ptr %v83, i64 %v82
  %v85 = load double, ptr %v84, align 1
  %v87 = mul i64 %v54, 256
  %v89 = getelementptr i8, ptr %v88, i64 %v87
  %v90 = load <8 x double>, ptr %v89, align 1
  %v91 = getelementptr i8, ptr %v84, i64 256
  %v92 = load double, ptr %v91, align 1
  %v93 = getelementptr i8, ptr %v84, i64 512
  %v94 = load double, ptr %v93, align 1
  %v95 = getelementptr i8, ptr %v84, i64 768
  %v96 = load double, ptr %v95, align 1
  %v97 = getelementptr i8, ptr %v84, i64 1024
  %v98 = load double, ptr %v97, align 1
  %v99 = getelementptr i8, ptr %v84, i64 1280
  %v100 = load double, ptr %v99, align 1
  %v101 = getelementptr i8, ptr %v84, i64 1536
  %v102 = load double, ptr %v101, align 1
  %v103 = getelementptr i8, ptr %v84, i64 1792
  %v104 = load double, ptr %v103, align 1
  %v105 = getelementptr i8, ptr %v84, i64 2048
  %v106 = load double, ptr %v105, align 1
  %v107 = getelementptr i8, ptr %v84, i64 2304
  %v108 = load double, ptr %v107, align 1
  %v109 = getelementptr i8, ptr %v84, i64 2560
  %v110 = load double, ptr %v109, align 1
  %v111 = getelementptr i8, ptr %v84, i64 2816
  %v112 = load double, ptr %v111, align 1
  %v113 = getelementptr i8, ptr %v84, i64 3072
  %v114 = load double, ptr %v113, align 1
  %v115 = getelementptr i8, ptr %v84, i64 3328
  %v116 = load double, ptr %v115, align 1
  %v117 = getelementptr i8, ptr %v84, i64 3584
  %v118 = load double, ptr %v117, align 1
  %v119 = getelementptr i8, ptr %v84, i64 3840
  %v120 = load double, ptr %v119, align 1
  %v121 = getelementptr i8, ptr %v84, i64 4096
  %v122 = load double, ptr %v121, align 1
  %v123 = getelementptr i8, ptr %v84, i64 4352
  %v124 = load double, ptr %v123, align 1
  %v125 = getelementptr i8, ptr %v84, i64 4608
  %v126 = load double, ptr %v125, align 1
  %v127 = getelementptr i8, ptr %v84, i64 4864
  %v128 = load double, ptr %v127, align 1
  %v129 = getelementptr i8, ptr %v84, i64 5120
  %v130 = load double, ptr %v129, align 1
  %v131 = getelementptr i8, ptr %v84, i64 5376
  %v132 = load double, ptr %v131, align 1
  %v133 = getelementptr i8, ptr %v84, i64 5632
  %v134 = load double, ptr %v133, align 1
  %v135 = getelementptr i8, ptr %v84, i64 5888
  %v136 = load double, ptr %v135, align 1
  %v137 = insertelement <1 x double> poison, double %v85, i32 0
  %v138 = shufflevector <1 x double> %v137, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v139 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v138, <8 x double> %v90, <8 x double> %v57)
  store <8 x double> %v139, ptr %v27
  %v140 = insertelement <1 x double> poison, double %v92, i32 0
  %v141 = shufflevector <1 x double> %v140, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v142 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v141, <8 x double> %v90, <8 x double> %v58)
  store <8 x double> %v142, ptr %v28
  %v143 = insertelement <1 x double> poison, double %v94, i32 0
  %v144 = shufflevector <1 x double> %v143, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v145 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v144, <8 x double> %v90, <8 x double> %v59)
  store <8 x double> %v145, ptr %v29
  %v146 = insertelement <1 x double> poison, double %v96, i32 0
  %v147 = shufflevector <1 x double> %v146, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v148 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v147, <8 x double> %v90, <8 x double> %v60)
  store <8 x double> %v148, ptr %v30
  %v149 = insertelement <1 x double> poison, double %v98, i32 0
  %v150 = shufflevector <1 x double> %v149, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v151 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v150, <8 x double> %v90, <8 x double> %v61)
  store <8 x double> %v151, ptr %v31
  %v152 = insertelement <1 x double> poison, double %v100, i32 0
  %v153 = shufflevector <1 x double> %v152, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v154 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v153, <8 x double> %v90, <8 x double> %v62)
  store <8 x double> %v154, ptr %v32
  %v155 = insertelement <1 x double> poison, double %v102, i32 0
  %v156 = shufflevector <1 x double> %v155, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v157 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v156, <8 x double> %v90, <8 x double> %v63)
  store <8 x double> %v157, ptr %v33
  %v158 = insertelement <1 x double> poison, double %v104, i32 0
  %v159 = shufflevector <1 x double> %v158, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v160 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v159, <8 x double> %v90, <8 x double> %v64)
  store <8 x double> %v160, ptr %v34
  %v161 = insertelement <1 x double> poison, double %v106, i32 0
  %v162 = shufflevector <1 x double> %v161, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v163 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v162, <8 x double> %v90, <8 x double> %v65)
  store <8 x double> %v163, ptr %v35
  %v164 = insertelement <1 x double> poison, double %v108, i32 0
  %v165 = shufflevector <1 x double> %v164, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v166 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v165, <8 x double> %v90, <8 x double> %v66)
  store <8 x double> %v166, ptr %v36
  %v167 = insertelement <1 x double> poison, double %v110, i32 0
  %v168 = shufflevector <1 x double> %v167, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v169 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v168, <8 x double> %v90, <8 x double> %v67)
  store <8 x double> %v169, ptr %v37
  %v170 = insertelement <1 x double> poison, double %v112, i32 0
  %v171 = shufflevector <1 x double> %v170, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v172 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v171, <8 x double> %v90, <8 x double> %v68)
  store <8 x double> %v172, ptr %v38
  %v173 = insertelement <1 x double> poison, double %v114, i32 0
  %v174 = shufflevector <1 x double> %v173, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v175 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v174, <8 x double> %v90, <8 x double> %v69)
  store <8 x double> %v175, ptr %v39
  %v176 = insertelement <1 x double> poison, double %v116, i32 0
  %v177 = shufflevector <1 x double> %v176, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v178 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v177, <8 x double> %v90, <8 x double> %v70)
  store <8 x double> %v178, ptr %v40
  %v179 = insertelement <1 x double> poison, double %v118, i32 0
  %v180 = shufflevector <1 x double> %v179, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v181 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v180, <8 x double> %v90, <8 x double> %v71)
  store <8 x double> %v181, ptr %v41
  %v182 = insertelement <1 x double> poison, double %v120, i32 0
  %v183 = shufflevector <1 x double> %v182, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v184 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v183, <8 x double> %v90, <8 x double> %v72)
  store <8 x double> %v184, ptr %v42
  %v185 = insertelement <1 x double> poison, double %v122, i32 0
  %v186 = shufflevector <1 x double> %v185, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v187 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v186, <8 x double> %v90, <8 x double> %v73)
  store <8 x double> %v187, ptr %v43
  %v188 = insertelement <1 x double> poison, double %v124, i32 0
  %v189 = shufflevector <1 x double> %v188, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v190 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v189, <8 x double> %v90, <8 x double> %v74)
  store <8 x double> %v190, ptr %v44
  %v191 = insertelement <1 x double> poison, double %v126, i32 0
  %v192 = shufflevector <1 x double> %v191, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v193 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v192, <8 x double> %v90, <8 x double> %v75)
  store <8 x double> %v193, ptr %v45
  %v194 = insertelement <1 x double> poison, double %v128, i32 0
  %v195 = shufflevector <1 x double> %v194, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v196 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v195, <8 x double> %v90, <8 x double> %v76)
  store <8 x double> %v196, ptr %v46
  %v197 = insertelement <1 x double> poison, double %v130, i32 0
  %v198 = shufflevector <1 x double> %v197, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v199 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v198, <8 x double> %v90, <8 x double> %v77)
  store <8 x double> %v199, ptr %v47
  %v200 = insertelement <1 x double> poison, double %v132, i32 0
  %v201 = shufflevector <1 x double> %v200, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v202 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v201, <8 x double> %v90, <8 x double> %v78)
  store <8 x double> %v202, ptr %v48
  %v203 = insertelement <1 x double> poison, double %v134, i32 0
  %v204 = shufflevector <1 x double> %v203, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v205 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v204, <8 x double> %v90, <8 x double> %v79)
  store <8 x double> %v205, ptr %v49
  %v206 = insertelement <1 x double> poison, double %v136, i32 0
  %v207 = shufflevector <1 x double> %v206, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v208 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v207, <8 x double> %v90, <8 x double> %v80)
  store <8 x double> %v208, ptr %v50
  %v209 = add nsw i64 %v54, 1
  store i64 %v209, ptr %v51
  br label %b52
b53:
  %v210 = load <8 x double>, ptr %v27
  %v211 = load <8 x double>, ptr %v28
  %v212 = load <8 x double>, ptr %v29
  %v213 = load <8 x double>, ptr %v30
  %v214 = load <8 x double>, ptr %v31
  %v215 = load <8 x double>, ptr %v32
  %v216 = load <8 x double>, ptr %v33
  %v217 = load <8 x double>, ptr %v34
  %v218 = load <8 x double>, ptr %v35
  %v219 = load <8 x double>, ptr %v36
  %v220 = load <8 x double>, ptr %v37
  %v221 = load <8 x double>, ptr %v38
  %v222 = load <8 x double>, ptr %v39
  %v223 = load <8 x double>, ptr %v40
  %v224 = load <8 x double>, ptr %v41
  %v225 = load <8 x double>, ptr %v42
  %v226 = load <8 x double>, ptr %v43
  %v227 = load <8 x double>, ptr %v44
  %v228 = load <8 x double>, ptr %v45
  %v229 = load <8 x double>, ptr %v46
  %v230 = load <8 x double>, ptr %v47
  %v231 = load <8 x double>, ptr %v48
  %v232 = load <8 x double>, ptr %v49
  %v233 = load <8 x double>, ptr %v50
  %v234 = getelementptr i8, ptr %v20, i64 %v86
  store <8 x double> %v210, ptr %v234, align 1
  %v235 = getelementptr i8, ptr %v234, i64 256
  store <8 x double> %v211, ptr %v235, align 1
  %v236 = getelementptr i8, ptr %v234, i64 512
  store <8 x double> %v212, ptr %v236, align 1
  %v237 = getelementptr i8, ptr %v234, i64 768
  store <8 x double> %v213, ptr %v237, align 1
  %v238 = getelementptr i8, ptr %v234, i64 1024
  store <8 x double> %v214, ptr %v238, align 1
  %v239 = getelementptr i8, ptr %v234, i64 1280
  store <8 x double> %v215, ptr %v239, align 1
  %v240 = getelementptr i8, ptr %v234, i64 1536
  store <8 x double> %v216, ptr %v240, align 1
  %v241 = getelementptr i8, ptr %v234, i64 1792
  store <8 x double> %v217, ptr %v241, align 1
  %v242 = getelementptr i8, ptr %v234, i64 2048
  store <8 x double> %v218, ptr %v242, align 1
  %v243 = getelementptr i8, ptr %v234, i64 2304
  store <8 x double> %v219, ptr %v243, align 1
  %v244 = getelementptr i8, ptr %v234, i64 2560
  store <8 x double> %v220, ptr %v244, align 1
  %v245 = getelementptr i8, ptr %v234, i64 2816
  store <8 x double> %v221, ptr %v245, align 1
  %v246 = getelementptr i8, ptr %v234, i64 3072
  store <8 x double> %v222, ptr %v246, align 1
  %v247 = getelementptr i8, ptr %v234, i64 3328
  store <8 x double> %v223, ptr %v247, align 1
  %v248 = getelementptr i8, ptr %v234, i64 3584
  store <8 x double> %v224, ptr %v248, align 1
  %v249 = getelementptr i8, ptr %v234, i64 3840
  store <8 x double> %v225, ptr %v249, align 1
  %v250 = getelementptr i8, ptr %v234, i64 4096
  store <8 x double> %v226, ptr %v250, align 1
  %v251 = getelementptr i8, ptr %v234, i64 4352
  store <8 x double> %v227, ptr %v251, align 1
  %v252 = getelementptr i8, ptr %v234, i64 4608
  store <8 x double> %v228, ptr %v252, align 1
  %v253 = getelementptr i8, ptr %v234, i64 4864
  store <8 x double> %v229, ptr %v253, align 1
  %v254 = getelementptr i8, ptr %v234, i64 5120
  store <8 x double> %v230, ptr %v254, align 1
  %v255 = getelementptr i8, ptr %v234, i64 5376
  store <8 x double> %v231, ptr %v255, align 1
  %v256 = getelementptr i8, ptr %v234, i64 5632
  store <8 x double> %v232, ptr %v256, align 1
  %v257 = getelementptr i8, ptr %v234, i64 5888
  store <8 x double> %v233, ptr %v257, align 1
  %v258 = add nsw i64 %v24, 1
  store i64 %v258, ptr %v21
  br label %b22
b23:
  store i64 0, ptr %v259
  br label %b260
b260:
  %v262 = load i64, ptr %v259
  %v263 = icmp sge i64 %v262, 24
  br i1 %v263, label %b261, label %b264
b264:
  %v265 = mul i64 %v262, 256
  %v266 = getelementptr i8, ptr %v20, i64 %v265
  %v267 = load <32 x double>, ptr %v266, align 1
  %v268 = getelementptr i8, ptr %v83, i64 %v265
  store <32 x double> %v267, ptr %v268, align 1
  %v269 = add nsw i64 %v262, 1
  store i64 %v269, ptr %v259
  br label %b260
b261:
  %v270 = add nsw i64 %v16, 1
  store i64 %v270, ptr %v13
  br label %b14
b15:
  br label %b2
b2:
  %v271 = load i64, ptr %v0
  ret i64 %v271
b272:
  unreachable
}
attributes #0 = { nounwind "prefer-vector-width"="512" "min-legal-vector-width"="512" }
!0 = !{!"branch_weights", i32 1, i32 2000}
!1 = !{!"branch_weights", i32 2000, i32 1}
